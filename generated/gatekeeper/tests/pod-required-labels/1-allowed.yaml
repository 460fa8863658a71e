# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: labelled
  namespace: production
  labels:
    app.kubernetes.io/name: redis
    team: cache
spec:
  containers:
    - name: app
      image: app:1
