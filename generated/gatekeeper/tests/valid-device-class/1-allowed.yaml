# Written by `gatewright build`. Do not edit.
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata:
  name: gpu.example.com
spec:
  selectors:
    - cel:
        expression: device.driver == "gpu.example.com"
  config:
    - opaque:
        driver: GPU.example.com
        parameters: {}
