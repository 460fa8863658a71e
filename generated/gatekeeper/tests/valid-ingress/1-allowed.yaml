# Written by `gatewright build`. Do not edit.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: full
  annotations:
    kubernetes.io/ingress.class: nginx
spec:
  ingressClassName: nginx
  tls:
    - hosts:
        - "*.example.com"
        - example.com
      secretName: tls.web
  rules:
    - host: "*.example.com"
      http:
        paths:
          - path: /a.b/..c
            pathType: Prefix
            backend:
              service:
                name: web
                port:
                  number: 80
          - pathType: ImplementationSpecific
            backend:
              service:
                name: web
                port:
                  name: http
    - host: example.com
