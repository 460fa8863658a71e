# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: warned
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        runAsUser: 0
  securityContext:
    runAsUser: 0
