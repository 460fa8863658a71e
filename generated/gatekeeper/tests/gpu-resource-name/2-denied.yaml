# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bare-gpu
  namespace: ml
spec:
  replicas: 1
  selector:
    matchLabels:
      app: bare-gpu
  template:
    metadata:
      labels:
        app: bare-gpu
    spec:
      containers:
        - name: app
          image: app:1
          resources:
            requests:
              gpu: 1
            limits:
              gpu: 1
