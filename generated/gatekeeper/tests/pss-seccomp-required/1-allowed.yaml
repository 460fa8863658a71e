# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: on-the-pod
spec:
  containers:
    - name: app
      image: app:1
  securityContext:
    seccompProfile:
      type: RuntimeDefault
