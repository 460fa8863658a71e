# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: nfs
spec:
  containers:
    - name: app
      image: app:1
  volumes:
    - name: data
      nfs:
        server: files.example
        path: /data
