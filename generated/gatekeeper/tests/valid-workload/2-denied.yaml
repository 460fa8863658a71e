# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: empty-selector
spec:
  selector: {}
  template:
    metadata:
      labels:
        app: a
    spec:
      containers:
        - name: app
          image: app
