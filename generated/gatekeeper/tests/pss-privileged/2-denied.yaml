# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: init
spec:
  containers:
    - name: app
      image: app:1
  initContainers:
    - name: setup
      image: app:1
      securityContext:
        privileged: true
