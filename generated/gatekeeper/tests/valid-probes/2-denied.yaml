# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: probe-on-init-container
spec:
  initContainers:
    - name: init
      image: app:1
      readinessProbe:
        tcpSocket:
          port: 80
  containers:
    - name: app
      image: app:1
