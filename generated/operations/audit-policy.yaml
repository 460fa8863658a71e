# Written by `gatewright build`. Do not edit.
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages:
  - RequestReceived
rules:
  - level: Metadata
    verbs:
      - create
      - update
      - patch
      - delete
      - deletecollection
