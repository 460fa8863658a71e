# The site's own webhook, despite its name: built-in Pod Security cannot ask for a label or for limits.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: pod-security
webhooks:
  - name: pod-security.k8s.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      url: https://127.0.0.1:19443/pod-security
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: production
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
