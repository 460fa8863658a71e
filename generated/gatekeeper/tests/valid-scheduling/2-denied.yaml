# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: node-name
spec:
  nodeName: Node_1
  containers:
    - name: app
      image: app:1
