# Two GPU Nodes, one of each allowed type.
apiVersion: v1
kind: Node
metadata:
  name: gpu-node-01
  labels:
    accelerator: nvidia-a100
status:
  capacity:
    nvidia.com/gpu: "8"
  allocatable:
    nvidia.com/gpu: "8"
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-node-02
  labels:
    accelerator: nvidia-h100
status:
  capacity:
    nvidia.com/gpu: "8"
  allocatable:
    nvidia.com/gpu: "8"
