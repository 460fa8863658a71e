# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  securityContext:
    fsGroup: 1000
  containers:
    - name: app
      image: app:1
