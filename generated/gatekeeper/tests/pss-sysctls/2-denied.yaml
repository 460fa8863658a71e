# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: unsafe
  namespace: pinned
spec:
  containers:
    - name: app
      image: app:1
  securityContext:
    sysctls:
      - name: net.core.somaxconn
        value: "1"
      - name: net.ipv4.tcp_rmem
        value: "1"
