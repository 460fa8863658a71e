# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: unset-and-on
spec:
  containers:
    - name: app
      image: app:1
    - name: proxy
      image: app:1
      securityContext:
        allowPrivilegeEscalation: true
