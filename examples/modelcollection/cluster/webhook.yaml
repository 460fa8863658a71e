# Called only in namespaces labelled kserve.io/inject=true. Elsewhere it is skipped without a trace.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: kserve-webhook
webhooks:
  - name: modelcollection.kserve.io
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      url: https://127.0.0.1:19443/modelcollection
    namespaceSelector:
      matchExpressions:
        - key: kserve.io/inject
          operator: In
          values: ["true"]
    rules:
      - apiGroups: [serving.kubeflow.org]
        apiVersions: [v1beta1]
        operations: [CREATE, UPDATE]
        resources: [modelcollections]
