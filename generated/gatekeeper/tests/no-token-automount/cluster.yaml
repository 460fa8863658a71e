# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: tokenless
  namespace: default
automountServiceAccountToken: false
