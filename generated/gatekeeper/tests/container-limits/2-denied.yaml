# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: requests-only
spec:
  containers:
    - name: app
      image: app:1
      resources:
        requests:
          cpu: 500m
          memory: 256Mi
