# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: container-type
spec:
  containers:
    - name: app
      image: app:1
      securityContext:
        seLinuxOptions:
          type: container_kvm_t
  securityContext:
    seLinuxOptions:
      level: s0:c1
      user: ""
