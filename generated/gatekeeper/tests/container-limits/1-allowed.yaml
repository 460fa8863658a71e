# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: limited
spec:
  containers:
    - name: app
      image: app:1
      resources:
        limits:
          cpu: 500m
          memory: 256Mi
