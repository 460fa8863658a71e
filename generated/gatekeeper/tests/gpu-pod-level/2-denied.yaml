# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: repeated-at-pod-level
  namespace: ml
spec:
  replicas: 1
  selector:
    matchLabels:
      app: repeated-at-pod-level
  template:
    metadata:
      labels:
        app: repeated-at-pod-level
    spec:
      resources:
        requests:
          nvidia.com/gpu: 1
        limits:
          nvidia.com/gpu: 1
      containers:
        - name: app
          image: app:1
          resources:
            limits:
              nvidia.com/gpu: 1
