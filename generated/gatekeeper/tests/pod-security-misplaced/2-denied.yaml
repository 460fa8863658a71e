# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: annotated
  labels:
    pod-security.kubernetes.io/warn: baseline
  annotations:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.30
    pod-security.kubernetes.io/warn: restricted
