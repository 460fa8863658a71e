# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: on-delete
spec:
  selector:
    matchLabels:
      app: a
  template:
    metadata:
      labels:
        app: a
    spec:
      containers:
        - name: app
          image: app
  updateStrategy:
    type: OnDelete
    rollingUpdate:
      partition: 1
