# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: allowed
spec:
  containers:
    - name: app
      image: app:1
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
    - name: no-type
