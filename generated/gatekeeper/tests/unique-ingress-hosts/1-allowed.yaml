# Written by `gatewright build`. Do not edit.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: blog
  namespace: press
spec:
  rules:
    - host: blog.example.com
