# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: host
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        windowsOptions:
          hostProcess: true
  hostNetwork: true
  securityContext:
    windowsOptions:
      hostProcess: true
