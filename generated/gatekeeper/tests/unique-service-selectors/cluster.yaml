# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
spec:
  selector:
    app: shop
    tier: web
  ports:
    - port: 80
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: database
  namespace: default
spec:
  clusterIP: None
  ports:
    - port: 80
