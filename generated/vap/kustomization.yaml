# Written by `gatewright build`. Do not edit.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - warn.yaml
  - deny.yaml
