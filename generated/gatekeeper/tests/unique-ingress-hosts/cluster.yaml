# Written by `gatewright build`. Do not edit.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  namespace: sales
spec:
  rules:
    - host: shop.example.com
    - {}
---
# Written by `gatewright build`. Do not edit.
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: docs
  namespace: default
spec:
  rules:
    - host: docs.example.com
