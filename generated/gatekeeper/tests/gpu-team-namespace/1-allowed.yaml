# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: annotated-and-labelled
  labels:
    gpu-enabled: "true"
  annotations:
    team: gpu
