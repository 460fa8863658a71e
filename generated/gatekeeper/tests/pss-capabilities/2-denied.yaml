# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: uncommon
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        capabilities:
          add:
            - CHOWN
            - NET_RAW
            - CAP_KILL
