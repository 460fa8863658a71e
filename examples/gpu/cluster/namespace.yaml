# Where the inference service runs. It has no gpu-enabled label yet.
apiVersion: v1
kind: Namespace
metadata:
  name: ml
