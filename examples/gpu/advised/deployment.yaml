# The usual advice: repeat the GPU in Pod-level resources. The API server refuses it,
# because that block takes only cpu, memory and huge pages.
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
      resources:
        requests:
          nvidia.com/gpu: 1
        limits:
          nvidia.com/gpu: 1
      initContainers:
        - name: model-downloader
          image: downloader:latest
      containers:
        - name: haystack
          image: haystack:latest
          ports:
            - containerPort: 8080
          resources:
            requests:
              nvidia.com/gpu: 1
            limits:
              nvidia.com/gpu: 1
