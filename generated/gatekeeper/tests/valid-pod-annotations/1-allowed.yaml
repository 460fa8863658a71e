# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: agreeing
  annotations:
    seccomp.security.alpha.kubernetes.io/pod: docker/default
    container.seccomp.security.alpha.kubernetes.io/gone: localhost/a.json
    controller.kubernetes.io/pod-deletion-cost: "-2147483648"
    scheduler.alpha.kubernetes.io/tolerations: "[]"
spec:
  securityContext:
    seccompProfile:
      type: RuntimeDefault
  containers:
    - name: app
      image: app:1
