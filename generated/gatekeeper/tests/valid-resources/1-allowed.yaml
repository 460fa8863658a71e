# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: equal-in-other-units
spec:
  containers:
    - name: app
      image: app:1
      resources:
        limits:
          cpu: 1
          memory: 1Gi
          hugepages-2Mi: 1Gi
          example.com/dongle: 2
        requests:
          cpu: 1000m
          memory: 1G
          ephemeral-storage: 0
          hugepages-2Mi: 1024Mi
          example.com/dongle: 2000m
