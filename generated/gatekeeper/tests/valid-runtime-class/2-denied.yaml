# Written by `gatewright build`. Do not edit.
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: settings
handler: runsc.v1
overhead:
  podFixed:
    gpu: 1
    hugepages-2Mi: 2Mi
scheduling:
  nodeSelector:
    sandbox: a b
  tolerations:
    - value: a
    - key: a
    - key: a
    - key: b
      operator: Exists
      value: a
    - key: c
      tolerationSeconds: 5
    - key: d e
