# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: app
      image: press:1
      resources:
        limits:
          ephemeral-storage: 2Gi
