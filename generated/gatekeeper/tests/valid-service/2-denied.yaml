# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: no-ports
spec: {}
