# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: tolerations
spec:
  nodeSelector:
    example.com/pool: ""
  schedulingGates:
    - name: example.com/quota
  tolerations:
    - operator: Exists
    - key: a
    - key: a
      operator: Exists
      value: ""
      effect: NoExecute
      tolerationSeconds: -1
  containers:
    - name: app
      image: app:1
