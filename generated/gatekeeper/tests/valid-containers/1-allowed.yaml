# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: every-list
spec:
  ephemeralContainers: []
  initContainers:
    - name: setup
      image: app:1
  containers:
    - name: 0-app
      image: app:1
      restartPolicy: Always
