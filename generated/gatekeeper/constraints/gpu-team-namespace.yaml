# Written by `gatewright build`. Do not edit.
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: GpuTeamNamespace
metadata:
  name: gpu-team-namespace
spec:
  enforcementAction: deny
  match:
    kinds:
      - apiGroups:
          - ""
        kinds:
          - Namespace
