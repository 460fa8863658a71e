# Written by `gatewright build`. Do not edit.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: core
rules:
  - apiGroups:
      - ""
    resources:
      - pods
    resourceNames:
      - a
    verbs:
      - any-verb
