# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: labelled
  labels:
    pod-security.kubernetes.io/enforce: baseline
  annotations:
    pod-security.kubernetes.io/enforce: baseline
