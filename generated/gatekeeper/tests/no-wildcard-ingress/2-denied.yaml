# Written by `gatewright build`. Do not edit.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
spec:
  rules:
    - host: "*.example.com"
