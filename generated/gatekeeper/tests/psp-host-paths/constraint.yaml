# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: K8sPSPHostFilesystem
metadata:
  name: psp-host-paths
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
  parameters:
    allowedHostPaths:
      - pathPrefix: /var/log
        readOnly: true
      - pathPrefix: /var/log/app/
      - pathPrefix: ""
