# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: more-labels
spec:
  selector:
    matchLabels:
      app: a
  template:
    metadata:
      labels:
        app: a
        tier: web
    spec:
      containers:
        - name: app
          image: app
  replicas: 0
  minReadySeconds: 0
