# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: names
webhooks:
  - name: example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      service:
        namespace: hooks
        name: hook
  - name: A.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      service:
        namespace: hooks
        name: hook
  - name: a.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      service:
        namespace: hooks
        name: hook
  - name: a.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      service:
        namespace: hooks
        name: hook
