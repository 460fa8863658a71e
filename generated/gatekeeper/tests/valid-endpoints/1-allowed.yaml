# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Endpoints
metadata:
  name: ready
subsets:
  - addresses:
      - ip: 10.0.0.1
        hostname: a
        nodeName: node.a
    notReadyAddresses:
      - ip: 2001:db8::1
    ports:
      - name: a
        port: 80
        appProtocol: http
      - name: a
        port: 81
        protocol: UDP
