# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: annotation-not-read
  annotations:
    seccomp.security.alpha.kubernetes.io/pod: unconfined
spec:
  containers:
    - name: app
      image: app:1
