# A null spec. A create or a client-side apply drops it, so the rules inside spec never run.
apiVersion: serving.kubeflow.org/v1beta1
kind: ModelCollection
metadata:
  name: fraud-detection
  namespace: argocd
spec:
