# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: same-number-elsewhere
spec:
  initContainers:
    - name: init
      image: app:1
      ports:
        - containerPort: 53
          hostPort: 53
  containers:
    - name: app
      image: app:1
      ports:
        - name: dns
          containerPort: 53
          hostPort: 53
        - containerPort: 53
          hostPort: 53
          protocol: UDP
        - containerPort: 53
          hostPort: 53
          hostIP: 10.0.0.1
    - name: helper
      image: app:1
      ports:
        - name: dns
          containerPort: 65535
          hostPort: 0
        - name: ""
          containerPort: 65535
