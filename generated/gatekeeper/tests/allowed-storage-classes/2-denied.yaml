# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: scratch
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
