# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: GpuRequestLimit
metadata:
  name: gpu-request-limit
spec:
  enforcementAction: deny
  match:
    kinds:
      - apiGroups:
          - ""
        kinds:
          - Pod
          - ReplicationController
      - apiGroups:
          - apps
        kinds:
          - DaemonSet
          - Deployment
          - ReplicaSet
          - StatefulSet
      - apiGroups:
          - batch
        kinds:
          - CronJob
          - Job
