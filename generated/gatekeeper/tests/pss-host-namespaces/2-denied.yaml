# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: shared
spec:
  containers:
    - name: app
      image: app:1
  hostNetwork: true
  hostPID: true
  hostIPC: true
