# Written by `gatewright build`. Do not edit.
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1.no-version.example.com
spec:
  group: no-version.example.com
  groupPriorityMinimum: 20000
  versionPriority: 1000
  service:
    name: api
    namespace: default
