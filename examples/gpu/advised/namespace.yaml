# Also advised. The webhook selects on the Pod's labels, so it never sees this one.
apiVersion: v1
kind: Namespace
metadata:
  name: ml
  labels:
    gpu-enabled: "true"
