# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Endpoints
metadata:
  name: no-addresses
subsets:
  - ports:
      - port: 80
