# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: common-sources
spec:
  volumes:
    - name: a
    - name: b
      emptyDir:
        sizeLimit: 0
    - name: c
      hostPath:
        path: a..b
    - name: d
      csi:
        driver: Secrets.CSI.k8s.io
    - name: Dropped
      image:
        reference: a
      emptyDir: {}
    - name: e
      ephemeral:
        volumeClaimTemplate:
          metadata:
            labels:
              a: b
            creationTimestamp: null
          spec:
            accessModes:
              - ReadWriteOnce
            resources:
              requests:
                storage: 1Gi
  containers:
    - name: app
      image: app:1
