# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
spec:
  limits:
    - type: Container
      min:
        cpu: 100m
      defaultRequest:
        cpu: 0.1
        example.com/device: 1
      default:
        cpu: 1
      max:
        cpu: 1
        example.com/device: 1
      maxLimitRequestRatio:
        cpu: 10
    - type: Pod
      min:
        memory: 1Mi
      max:
        memory: 1Gi
    - type: PersistentVolumeClaim
      min:
        storage: 10Ti
      max:
        storage: 20Ti
