# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  externalIPs:
    - 192.0.2.10
  ports:
    - port: 80
