# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: low
spec:
  ports:
    - port: 80
      nodePort: 8080
  type: NodePort
