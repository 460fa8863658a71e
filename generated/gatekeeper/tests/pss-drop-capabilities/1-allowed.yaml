# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: dropped
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        capabilities:
          drop:
            - ALL
          add:
            - NET_BIND_SERVICE
