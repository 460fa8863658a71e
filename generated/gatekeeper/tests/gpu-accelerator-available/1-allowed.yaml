# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: on-a-node
  namespace: ml
spec:
  nodeSelector:
    accelerator: nvidia-a100
  containers:
    - name: app
      image: app:1
      resources:
        limits:
          nvidia.com/gpu: 1
