# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: custom
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        seLinuxOptions:
          type: container_engine_t
  securityContext:
    seLinuxOptions:
      user: root
      role: sysadm_r
      type: spc_t
