# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: confined
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        appArmorProfile:
          type: Localhost
          localhostProfile: web
  securityContext:
    appArmorProfile:
      type: RuntimeDefault
