# Written by `gatewright build`. Do not edit.
apiVersion: admission.k8s.io/v1
kind: AdmissionReview
request:
  operation: UPDATE
  userInfo:
    username: dana
    groups:
      - developers
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          serviceAccountName: admin
          containers:
            - name: app
              image: app:1
  oldObject:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          serviceAccountName: web
          containers:
            - name: app
              image: app:1
