# Meant to exempt the labels. This kind is no longer served.
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: redis-psp-exempt
spec:
  allowedLabels:
    - app.kubernetes.io/name
    - app.kubernetes.io/component
    - app.kubernetes.io/instance
