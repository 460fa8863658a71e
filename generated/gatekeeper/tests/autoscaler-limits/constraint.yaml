# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: K8sHorizontalPodAutoscaler
metadata:
  name: autoscaler-limits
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
          - autoscaling
        kinds:
          - HorizontalPodAutoscaler
  parameters:
    ranges:
      - min_replicas: 2
        max_replicas: 10
    minimumReplicaSpread: 2
    enforceScaleTargetRef: true
