# With the predictor that the CRD requires.
apiVersion: serving.kubeflow.org/v1beta1
kind: ModelCollection
metadata:
  name: fraud-detection
  namespace: argocd
spec:
  predictor:
    name: fraud-predictor
    containers:
      - name: fraud-model
        image: myregistry/fraud-model:latest
        ports:
          - containerPort: 8080
