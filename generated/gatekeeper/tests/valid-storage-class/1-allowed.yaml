# Written by `gatewright build`. Do not edit.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: zoned
provisioner: Example.com/Disk
reclaimPolicy: Retain
parameters:
  any key: ""
allowedTopologies:
  - matchLabelExpressions:
      - key: zone
        values:
          - a
          - b
  - matchLabelExpressions:
      - key: zone
        values:
          - a
      - key: rack
        values:
          - "1"
