# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: plural
  namespace: ml
spec:
  containers:
    - name: app
      image: app:1
      resources:
        requests:
          nvidia.com/gpus: 1
        limits:
          nvidia.com/gpus: 1
