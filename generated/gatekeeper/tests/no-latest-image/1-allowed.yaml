# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: pinned
spec:
  containers:
    - name: a
      image: depot.example:8443/press:2.4
    - name: b
      image: press@sha256:4be14be14be14be14be14be14be14be14be14be14be14be14be14be14be14be1
    - name: c
      image: latest:not-latest
