# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: shipper
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - name: logs
          mountPath: /logs
          readOnly: true
  volumes:
    - name: logs
      hostPath:
        path: /var
