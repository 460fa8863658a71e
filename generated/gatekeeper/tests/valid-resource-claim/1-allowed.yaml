# Written by `gatewright build`. Do not edit.
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  name: training
spec:
  devices:
    requests:
      - name: gpus
        exactly:
          deviceClassName: gpu.example.com
          count: 2
