# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: common
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        capabilities:
          add:
            - CHOWN
            - SYS_CHROOT
          drop:
            - SYS_ADMIN
