# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: K8sReplicaLimits
metadata:
  name: replica-limits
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
          - "*"
        kinds:
          - "*"
  parameters:
    ranges:
      - min_replicas: 2
        max_replicas: 10
      - min_replicas: 20
        max_replicas: 30
    gatewright:
      kinds:
        - autoscaling/Scale
