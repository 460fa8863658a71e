# Written by `gatewright build`. Do not edit.
apiVersion: serving.kubeflow.org/v1beta1
kind: ModelCollection
metadata:
  name: no-spec
