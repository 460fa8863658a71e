# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: init-container-without
  namespace: ml
spec:
  replicas: 1
  selector:
    matchLabels:
      app: init-container-without
  template:
    metadata:
      labels:
        app: init-container-without
    spec:
      initContainers:
        - name: setup
          image: setup:1
      containers:
        - name: app
          image: app:1
          resources:
            limits:
              nvidia.com/gpu: 1
