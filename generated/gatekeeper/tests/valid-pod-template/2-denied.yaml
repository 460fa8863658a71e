# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: label
spec:
  selector:
    matchLabels:
      app: a
  template:
    metadata:
      labels:
        app: a
        team: Data Science
    spec:
      containers:
        - name: app
          image: app
