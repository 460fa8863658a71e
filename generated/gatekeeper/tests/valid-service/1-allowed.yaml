# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: two-protocols
spec:
  ports:
    - name: dns-over-tcp-and-long
      port: 53
      targetPort: dns
      appProtocol: example.com/dns
    - name: udp
      port: 53
      protocol: UDP
      targetPort: 0
  selector:
    app: a
  sessionAffinity: ClientIP
  sessionAffinityConfig:
    clientIP:
      timeoutSeconds: 86400
  trafficDistribution: PreferSameNode
  internalTrafficPolicy: Local
