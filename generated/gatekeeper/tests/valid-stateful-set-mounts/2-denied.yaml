# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: misspelt-claim
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      initContainers:
        - name: init
          image: app:1
          volumeMounts:
            - name: date
              mountPath: /data
      containers:
        - name: app
          image: app:1
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
