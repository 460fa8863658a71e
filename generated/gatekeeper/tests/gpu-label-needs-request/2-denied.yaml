# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: labelled-template
  namespace: ml
spec:
  replicas: 1
  selector:
    matchLabels:
      app: labelled-template
  template:
    metadata:
      labels:
        app: labelled-template
        gpu-enabled: "true"
    spec:
      containers:
        - name: app
          image: app:1
