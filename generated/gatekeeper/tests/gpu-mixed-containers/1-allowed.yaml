# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: same-everywhere
  namespace: ml
spec:
  initContainers:
    - name: setup
      image: setup:1
      resources:
        limits:
          nvidia.com/gpu: 1
  containers:
    - name: app
      image: app:1
      resources:
        requests:
          nvidia.com/gpu: 1000m
        limits:
          nvidia.com/gpu: 1000m
