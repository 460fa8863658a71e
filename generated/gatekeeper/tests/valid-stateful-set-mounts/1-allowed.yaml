# Written by `gatewright build`. Do not edit.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: claims-are-volumes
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
        - name: cache
      containers:
        - name: app
          image: app:1
          volumeMounts:
            - name: data
              mountPath: /data
            - name: cache
              mountPath: /cache
        - name: helper
          image: app:1
          volumeDevices:
            - name: data
              devicePath: /dev/data
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
