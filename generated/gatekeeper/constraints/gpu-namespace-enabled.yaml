# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: GpuNamespaceEnabled
metadata:
  name: gpu-namespace-enabled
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
