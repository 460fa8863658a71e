# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: ml
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: gpu-only
  labels:
    gpu-enabled: "true"
