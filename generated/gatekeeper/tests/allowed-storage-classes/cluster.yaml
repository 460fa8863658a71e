# Written by `gatewright build`. Do not edit.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disks.example.com
---
# Written by `gatewright build`. Do not edit.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: scratch
  creationTimestamp: "2023-01-01T00:00:00Z"
  annotations:
    storageclass.kubernetes.io/is-default-class: "true"
provisioner: disks.example.com
---
# Written by `gatewright build`. Do not edit.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  creationTimestamp: "2024-01-01T00:00:00Z"
  annotations:
    storageclass.kubernetes.io/is-default-class: "true"
provisioner: disks.example.com
