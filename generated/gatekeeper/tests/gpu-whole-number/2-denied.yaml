# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: half
  namespace: ml
spec:
  containers:
    - name: app
      image: app:1
      resources:
        limits:
          nvidia.com/gpu: 0.5
