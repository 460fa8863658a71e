# Written by `gatewright build`. Do not edit.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: selector
spec:
  podSelector:
    matchLabels:
      app: "*"
