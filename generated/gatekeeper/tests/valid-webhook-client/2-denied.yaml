# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: one-of-two
webhooks:
  - name: a.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig: {}
  - name: b.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      url: https://hook.example
      service:
        namespace: hooks
        name: hook
