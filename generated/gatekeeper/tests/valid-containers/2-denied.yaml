# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: capital-in-name
spec:
  containers:
    - name: Web
      image: app:1
