# Written by `gatewright build`. Do not edit.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
  namespace: default
spec:
  minAvailable: 2
  selector:
    matchLabels:
      app: web
---
# Written by `gatewright build`. Do not edit.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: workers
  namespace: default
spec:
  minAvailable: 75%
  selector:
    matchExpressions:
      - key: app
        operator: In
        values:
          - worker
---
# Written by `gatewright build`. Do not edit.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: selects-nothing
  namespace: default
spec:
  maxUnavailable: 0
---
# Written by `gatewright build`. Do not edit.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: frozen
  namespace: vault
spec:
  maxUnavailable: 0
  selector: {}
