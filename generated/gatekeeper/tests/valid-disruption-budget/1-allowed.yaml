# Written by `gatewright build`. Do not edit.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: all
spec:
  minAvailable: 100%
  selector:
    matchLabels:
      app: a
