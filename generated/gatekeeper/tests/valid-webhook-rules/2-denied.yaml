# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: incomplete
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
      - apiGroups: []
        apiVersions:
          - ""
        resources:
          - pods
        scope: Namespace
