# Meant to exempt one Deployment. Nothing in Kubernetes reads this annotation.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: redis-cache
  namespace: production
  annotations:
    pod-security.kubernetes.io/enforce: privileged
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
