# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: ConfigMap
metadata:
  name: 1.dotted-name
