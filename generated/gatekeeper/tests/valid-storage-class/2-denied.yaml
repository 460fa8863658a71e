# Written by `gatewright build`. Do not edit.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: settings
provisioner: example.com/a/b
parameters:
  "": x
