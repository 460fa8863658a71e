# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Node
metadata:
  name: cpu-1
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels:
    accelerator: nvidia-h100
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Node
metadata:
  name: gpu-2
  labels:
    accelerator: nvidia-a100
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Node
metadata:
  name: gpu-3
  labels:
    accelerator: nvidia-a100
