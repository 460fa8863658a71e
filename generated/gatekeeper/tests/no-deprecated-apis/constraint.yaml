# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: VerifyDeprecatedAPI
metadata:
  name: no-deprecated-apis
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
    k8sVersion: 1.3
    kvs:
      - deprecatedAPI: policy/v1beta1
        kinds:
          - PodDisruptionBudget
        targetAPI: policy/v1
      - deprecatedAPI: policy/v1beta1
        kinds:
          - PodSecurityPolicy
        targetAPI: None
      - deprecatedAPI: example.com/v1alpha1
        kinds:
          - Widget
