# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: ValidEndpoints
metadata:
  name: valid-endpoints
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
          - Endpoints
      - apiGroups:
          - discovery.k8s.io
        kinds:
          - EndpointSlice
