# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: one-volume-twice
spec:
  volumes:
    - name: data
    - name: disk
      persistentVolumeClaim:
        claimName: disk
  containers:
    - name: app
      image: app:1
      securityContext:
        privileged: true
      volumeMounts:
        - name: data
          mountPath: relative
          subPath: a..b
          mountPropagation: Bidirectional
        - name: data
          mountPath: /b
          subPathExpr: $(POD)
          readOnly: true
          recursiveReadOnly: Enabled
      volumeDevices:
        - name: disk
          devicePath: /dev/disk
