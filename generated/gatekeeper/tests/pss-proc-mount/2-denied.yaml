# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: user-namespace
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        procMount: Unmasked
  hostUsers: false
