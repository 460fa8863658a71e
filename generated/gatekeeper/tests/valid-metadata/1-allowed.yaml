# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: ConfigMap
metadata:
  name: labels
  labels:
    example.com/Tier: A_b.c
    empty: ""
    long: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  annotations:
    Example.com/note: any text at all
