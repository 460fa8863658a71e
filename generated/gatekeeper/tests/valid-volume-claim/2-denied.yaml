# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: empty
spec:
  accessModes: []
  resources:
    limits:
      storage: 1Gi
