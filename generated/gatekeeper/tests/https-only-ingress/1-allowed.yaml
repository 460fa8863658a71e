# Written by `gatewright build`. Do not edit.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  annotations:
    kubernetes.io/ingress.allow-http: "false"
spec:
  tls:
    - secretName: shop-tls
  rules:
    - host: shop.example.com
