# An empty spec, which lacks the required predictor.
apiVersion: serving.kubeflow.org/v1beta1
kind: ModelCollection
metadata:
  name: fraud-detection
  namespace: argocd
spec: {}
