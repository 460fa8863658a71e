# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: floating
spec:
  containers:
    - name: a
      image: press
    - name: b
      image: depot.example:8443/press
    - name: c
      image: depot.example:8443/press:latest
