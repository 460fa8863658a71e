# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: seccomp-value
  annotations:
    seccomp.security.alpha.kubernetes.io/pod: RuntimeDefault
spec:
  containers:
    - name: app
      image: app:1
