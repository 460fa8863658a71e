# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: labelled
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.99
    pod-security.kubernetes.io/warn-version: latest
    pod-security.kubernetes.io/invented: x
spec:
  finalizers:
    - kubernetes
    - example.com/backup
