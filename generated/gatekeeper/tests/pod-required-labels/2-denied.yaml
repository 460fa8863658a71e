# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: no-labels
spec:
  containers:
    - name: app
      image: app:1
