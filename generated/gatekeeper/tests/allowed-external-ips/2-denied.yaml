# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  externalIPs:
    - 192.0.2.10
    - 198.51.100.7
  ports:
    - port: 80
