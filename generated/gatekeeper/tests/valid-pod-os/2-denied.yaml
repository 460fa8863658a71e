# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: capital
spec:
  os:
    name: Linux
  containers:
    - name: app
      image: app:1
