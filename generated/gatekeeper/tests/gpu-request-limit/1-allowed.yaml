# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: equal
  namespace: ml
spec:
  containers:
    - name: app
      image: app:1
      resources:
        requests:
          nvidia.com/gpu: 2
        limits:
          nvidia.com/gpu: 2
