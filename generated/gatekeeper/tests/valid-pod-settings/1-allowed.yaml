# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: names
spec:
  serviceAccountName: a.b
  serviceAccount: Ignored
  priorityClassName: ""
  hostname: web-0
  activeDeadlineSeconds: 1
  readinessGates:
    - conditionType: example.com/Ready
  hostAliases:
    - ip: ::1
      hostnames:
        - a.local
  containers:
    - name: app
      image: app:1
