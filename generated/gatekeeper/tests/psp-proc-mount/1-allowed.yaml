# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: builder
spec:
  hostUsers: false
  containers:
    - name: app
      image: app:1
