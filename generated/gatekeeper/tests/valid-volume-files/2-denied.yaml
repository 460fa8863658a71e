# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: unnamed-config-map
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      volumes:
        - name: a
          configMap: {}
      containers:
        - name: app
          image: app:1
