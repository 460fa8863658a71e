# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: namespace-labelled-false
  namespace: web
spec:
  replicas: 1
  selector:
    matchLabels:
      app: namespace-labelled-false
  template:
    metadata:
      labels:
        app: namespace-labelled-false
    spec:
      containers:
        - name: app
          image: app:1
          resources:
            limits:
              nvidia.com/gpu: 1
