# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: LimitRange
metadata:
  name: types
spec:
  limits:
    - type: container
    - type: Pod
      default:
        cpu: 1
    - type: Pod
    - type: PersistentVolumeClaim
