# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: own-address
spec:
  containers:
    - name: app
      image: app:1
      livenessProbe:
        httpGet:
          host: ""
          port: 80
