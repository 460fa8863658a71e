# The site's GPU webhook, for reference. Its address is a placeholder, and gatewright never calls it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: gpuquota
webhooks:
  - name: gpuquota.k8s.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      url: https://127.0.0.1:19443/gpuquota
    failurePolicy: Fail
    matchPolicy: Exact
    # Tested against the Pod's own labels, never the namespace's.
    objectSelector:
      matchExpressions:
        - key: gpu-enabled
          operator: In
          values: ["true"]
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
        scope: Namespaced
