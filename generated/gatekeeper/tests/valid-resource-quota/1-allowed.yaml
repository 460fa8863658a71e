# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team-budget
spec:
  hard:
    requests.nvidia.com/gpu: 4
