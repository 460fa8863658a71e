# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: complete
webhooks:
  - name: a.example.com
    admissionReviewVersions:
      - v2
      - v1beta1
    sideEffects: NoneOnDryRun
    clientConfig:
      service:
        namespace: hooks
        name: hook
    timeoutSeconds: 30
    reinvocationPolicy: IfNeeded
    namespaceSelector:
      matchExpressions:
        - key: tier
          operator: In
          values:
            - web
    objectSelector:
      matchLabels:
        app: web
    matchConditions:
      - name: always
        expression: "true"
  - name: b.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      service:
        namespace: hooks
        name: hook
