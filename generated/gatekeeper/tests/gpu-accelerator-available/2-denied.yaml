# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: on-no-node
  namespace: ml
spec:
  replicas: 1
  selector:
    matchLabels:
      app: on-no-node
  template:
    metadata:
      labels:
        app: on-no-node
    spec:
      nodeSelector:
        accelerator: nvidia-t4
      containers:
        - name: app
          image: app:1
          resources:
            limits:
              nvidia.com/gpu: 1
