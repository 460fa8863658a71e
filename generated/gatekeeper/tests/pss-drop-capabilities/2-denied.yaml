# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: unset
spec:
  containers:
    - name: app
      image: app:1
