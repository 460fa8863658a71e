# Written by `gatewright build`. Do not edit.
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1.trusted.example.com
spec:
  group: trusted.example.com
  version: v1
  groupPriorityMinimum: 20000
  versionPriority: 1000
  service:
    name: api
    namespace: default
    port: 443
  caBundle: YQ==
