# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: whole
  namespace: ml
spec:
  containers:
    - name: app
      image: app:1
      resources:
        limits:
          nvidia.com/gpu: 2
