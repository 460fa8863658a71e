# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: allowed-by-then
  namespace: pinned
spec:
  containers:
    - name: app
      image: app:1
  securityContext:
    sysctls:
      - name: kernel.shm_rmid_forced
        value: "1"
      - name: net.ipv4.tcp_keepalive_time
        value: "1"
