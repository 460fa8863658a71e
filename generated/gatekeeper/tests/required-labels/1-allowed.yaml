# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    team: sales
    tier: web
