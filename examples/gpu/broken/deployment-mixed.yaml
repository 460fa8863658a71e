# The API server accepts this Deployment, and the site's webhook then refuses its Pods:
# the init container has no GPU, and no accelerator type is chosen.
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
        gpu-enabled: "true"
    spec:
      initContainers:
        - name: model-downloader
          image: downloader:latest
      containers:
        - name: haystack
          image: haystack:latest
          resources:
            requests:
              nvidia.com/gpu: 1
            limits:
              nvidia.com/gpu: 1
