# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: equals-in-name
spec:
  containers:
    - name: app
      image: app:1
      env:
        - name: A=1
