# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: nodes
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - {}
          - matchExpressions:
              - key: cores
                operator: Gt
                values:
                  - many
            matchFields:
              - key: metadata.name
                operator: NotIn
                values:
                  - a.b
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          preference:
            matchExpressions:
              - key: a
                operator: In
                values:
                  - any text
        - weight: 1
  containers:
    - name: app
      image: app:1
