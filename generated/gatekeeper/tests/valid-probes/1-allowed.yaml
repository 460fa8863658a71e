# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: every-action
spec:
  initContainers:
    - name: init
      image: app:1
      restartPolicy: Always
      startupProbe:
        grpc:
          port: 9000
        successThreshold: 0
        terminationGracePeriodSeconds: 1
  containers:
    - name: app
      image: app:1
      livenessProbe:
        httpGet:
          port: undeclared
          httpHeaders:
            - name: X-Probe
        periodSeconds: 0
      readinessProbe:
        tcpSocket:
          port: 80
        successThreshold: 3
      lifecycle:
        postStart:
          exec:
            command:
              - date
        preStop:
          sleep:
            seconds: 30
