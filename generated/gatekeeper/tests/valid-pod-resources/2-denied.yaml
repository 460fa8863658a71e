# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: storage
spec:
  resources:
    limits:
      ephemeral-storage: 1Gi
  containers:
    - name: app
      image: app:1
