# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: always
spec:
  selector:
    matchLabels:
      app: a
  template:
    metadata:
      labels:
        app: a
      annotations:
        note: any text
    spec:
      containers:
        - name: app
          image: app
      restartPolicy: Always
