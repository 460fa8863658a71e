# Written by `gatewright build`. Do not edit.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - sync.yaml
  - templates/gatewright-warn.yaml
  - templates/gatewright-deny.yaml
  - constraints/gatewright-warn.yaml
  - constraints/gatewright-deny.yaml
