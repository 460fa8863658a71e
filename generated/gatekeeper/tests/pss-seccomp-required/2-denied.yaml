# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: one-of-two
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        seccompProfile:
          type: RuntimeDefault
    - name: proxy
      image: app:1
