# Written by `gatewright build`. Do not edit.
apiVersion: syncset.gatekeeper.sh/v1alpha1
kind: SyncSet
metadata:
  name: gatewright
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    argocd.argoproj.io/sync-wave: "1"
spec:
  gvks:
    - group: ""
      kind: ConfigMap
      version: v1
    - group: ""
      kind: Namespace
      version: v1
    - group: ""
      kind: Node
      version: v1
    - group: ""
      kind: Pod
      version: v1
    - group: ""
      kind: ReplicationController
      version: v1
    - group: apps
      kind: DaemonSet
      version: v1
    - group: apps
      kind: Deployment
      version: v1
    - group: apps
      kind: ReplicaSet
      version: v1
    - group: apps
      kind: StatefulSet
      version: v1
    - group: batch
      kind: CronJob
      version: v1
    - group: batch
      kind: Job
      version: v1
