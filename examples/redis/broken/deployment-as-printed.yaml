# The same mistake without Helm: the label is there, with the wrong value.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: redis-cache
  namespace: production
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: redis-cache
  template:
    metadata:
      labels:
        app.kubernetes.io/name: redis-cache
    spec:
      containers:
        - name: redis
          image: redis:7.2
          resources:
            limits:
              cpu: 500m
              memory: 256Mi
