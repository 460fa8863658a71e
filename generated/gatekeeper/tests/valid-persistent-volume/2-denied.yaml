# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: media
spec:
  capacity:
    storage: 10Gi
  nfs:
    server: files.example.com
    path: /media
