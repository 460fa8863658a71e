# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: by-selector
  namespace: ml
spec:
  replicas: 1
  selector:
    matchLabels:
      app: by-selector
  template:
    metadata:
      labels:
        app: by-selector
    spec:
      nodeSelector:
        accelerator: nvidia-t4
      containers:
        - name: app
          image: app:1
          resources:
            limits:
              nvidia.com/gpu: 1
