# Asks for "gpu", with no vendor prefix. The API server refuses it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: haystack-inference
  namespace: ml
spec:
  replicas: 1
  selector:
    matchLabels:
      app: haystack
  template:
    metadata:
      labels:
        app: haystack
    spec:
      initContainers:
        - name: model-downloader
          image: downloader:latest
      containers:
        - name: haystack
          image: haystack:latest
          resources:
            requests:
              gpu: 1
            limits:
              gpu: 1
