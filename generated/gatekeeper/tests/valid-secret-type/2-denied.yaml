# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Secret
metadata:
  name: storefront-tls
type: kubernetes.io/tls
stringData:
  tls.crt: example
  key.pem: example
