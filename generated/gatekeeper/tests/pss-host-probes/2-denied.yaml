# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: other-host
spec:
  containers:
    - name: app
      image: app:1
      livenessProbe:
        httpGet:
          host: 127.0.0.1
          port: 80
      lifecycle:
        preStop:
          tcpSocket:
            host: db.example
            port: 80
