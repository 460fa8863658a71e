# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: labelled-with-gpu
  namespace: ml
  labels:
    gpu-enabled: "true"
spec:
  containers:
    - name: app
      image: app:1
      resources:
        limits:
          nvidia.com/gpu: 1
