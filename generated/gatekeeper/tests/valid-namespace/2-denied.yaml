# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: labels
  labels:
    pod-security.kubernetes.io/enforce: Baseline
    pod-security.kubernetes.io/warn: ""
    pod-security.kubernetes.io/enforce-version: "1.30"
    pod-security.kubernetes.io/audit-version: v1.30.2
