# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: ends
spec:
  ports:
    - name: a
      port: 80
      nodePort: 30000
    - name: b
      port: 81
      nodePort: 32767
    - name: c
      port: 82
  type: NodePort
