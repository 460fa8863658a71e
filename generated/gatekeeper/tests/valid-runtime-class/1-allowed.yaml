# Written by `gatewright build`. Do not edit.
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: sandbox
handler: runsc
overhead:
  podFixed:
    cpu: 250m
    hugepages-2Mi: 2Mi
scheduling:
  nodeSelector:
    sandbox: "true"
  tolerations:
    - operator: Exists
    - key: sandbox
      value: "true"
      effect: NoExecute
      tolerationSeconds: 5
