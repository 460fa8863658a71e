# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: wildcards
webhooks:
  - name: a.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      service:
        namespace: hooks
        name: hook
    rules:
      - operations:
          - "*"
        apiGroups:
          - "*"
        apiVersions:
          - "*"
        resources:
          - "*"
          - pods/exec
        scope: Namespaced
      - operations:
          - CREATE
        apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - pods
          - "*"
      - operations:
          - CREATE
        apiGroups:
          - ""
        apiVersions:
          - v1
        resources:
          - pods/exec
          - pods/*
          - "*/scale"
