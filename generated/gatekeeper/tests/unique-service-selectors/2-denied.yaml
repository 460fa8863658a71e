# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: api
spec:
  selector:
    app: shop
    tier: web
  ports:
    - port: 80
