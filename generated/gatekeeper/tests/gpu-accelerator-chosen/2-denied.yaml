# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: no-choice
  namespace: ml
spec:
  replicas: 1
  selector:
    matchLabels:
      app: no-choice
  template:
    metadata:
      labels:
        app: no-choice
    spec:
      containers:
        - name: app
          image: app:1
          resources:
            limits:
              nvidia.com/gpu: 1
