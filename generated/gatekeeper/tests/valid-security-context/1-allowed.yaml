# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: near-misses
spec:
  hostIPC: true
  hostPID: true
  shareProcessNamespace: false
  securityContext:
    runAsUser: 0
    fsGroup: 2147483647
    seLinuxChangePolicy: Recursive
    sysctls:
      - name: net/ipv4/conf/eth0.1/rp_filter
        value: "1"
    seccompProfile:
      type: Localhost
      localhostProfile: ""
  containers:
    - name: app
      image: app:1
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          add:
            - SYS_ADMIN
        appArmorProfile:
          type: Localhost
          localhostProfile: /usr/bin/app
