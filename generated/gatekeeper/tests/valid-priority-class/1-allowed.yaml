# Written by `gatewright build`. Do not edit.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: highest
value: 1000000000
