# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: ml
  labels:
    gpu-enabled: "true"
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: default
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: web
  labels:
    gpu-enabled: "false"
