# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: K8sPodDisruptionBudget
metadata:
  name: drainable-disruption-budgets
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
          - policy
        kinds:
          - PodDisruptionBudget
      - apiGroups:
          - apps
        kinds:
          - Deployment
          - ReplicaSet
          - StatefulSet
      - apiGroups:
          - ""
        kinds:
          - ReplicationController
