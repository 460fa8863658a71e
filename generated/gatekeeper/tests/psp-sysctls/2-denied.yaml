# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  securityContext:
    sysctls:
      - name: net.ipv4.tcp_syncookies
        value: "1"
      - name: kernel.sem
        value: "1"
  containers:
    - name: app
      image: app:1
