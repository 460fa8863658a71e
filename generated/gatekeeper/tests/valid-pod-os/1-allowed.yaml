# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: windows
spec:
  os:
    name: windows
  hostNetwork: true
  hostPID: false
  securityContext:
    runAsNonRoot: true
    sysctls: []
    windowsOptions:
      hostProcess: true
      runAsUserName: NT AUTHORITY\Local Service
  containers:
    - name: app
      image: app:1
      securityContext:
        windowsOptions:
          hostProcess: true
          gmsaCredentialSpecName: web
