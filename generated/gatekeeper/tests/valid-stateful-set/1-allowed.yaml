# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: no-service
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
  serviceName: ""
  revisionHistoryLimit: -1
  updateStrategy:
    type: OnDelete
