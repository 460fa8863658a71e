# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: init-runs-alone
spec:
  resources:
    limits:
      cpu: 2
    requests:
      cpu: 2
  initContainers:
    - name: init
      image: app:1
      resources:
        requests:
          cpu: 2
        limits:
          cpu: 4
  containers:
    - name: app
      image: app:1
      resources:
        limits:
          cpu: 2
          memory: 1Gi
