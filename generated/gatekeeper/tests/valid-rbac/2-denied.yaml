# Written by `gatewright build`. Do not edit.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: no-groups
rules:
  - resources:
      - pods
    verbs:
      - get
