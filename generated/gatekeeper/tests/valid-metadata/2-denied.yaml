# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: ConfigMap
metadata:
  name: label-key
  labels:
    Example.com/tier: a
