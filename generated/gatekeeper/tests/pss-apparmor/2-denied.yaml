# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: unconfined
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        appArmorProfile:
          type: Unconfined
  securityContext:
    appArmorProfile:
      type: Unconfined
