# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: files
spec:
  volumes:
    - name: a
      configMap:
        name: Unchecked_Name
        defaultMode: 511
        items:
          - key: a
            path: a/..b
            mode: 0
          - key: b
            path: a/..b
    - name: b
      downwardAPI:
        items:
          - path: labels
            fieldRef:
              fieldPath: metadata.labels
          - path: cpu
            resourceFieldRef:
              containerName: app
              resource: limits.cpu
  containers:
    - name: app
      image: app:1
