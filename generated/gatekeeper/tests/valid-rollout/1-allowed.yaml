# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: storefront
spec:
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: web:1
