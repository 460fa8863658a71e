# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: own
spec:
  containers:
    - name: app
      image: app:1
  hostNetwork: false
  hostUsers: true
