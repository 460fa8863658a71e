# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: GpuPodLevel
metadata:
  name: gpu-pod-level
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    argocd.argoproj.io/sync-wave: "3"
    argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true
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
