# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Pod
metadata:
  name: loose-names
spec:
  containers:
    - name: app
      image: app:1
      env:
        - name: 1 a.b/c
          value: x
        - name: 1 a.b/c
      envFrom:
        - prefix: "a:"
          configMapRef:
            name: app-
        - secretRef:
            name: a.b
