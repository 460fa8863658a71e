# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: reachable
webhooks:
  - name: a.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      url: https://hook.example:8443/Check_1%20?
  - name: b.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      url: HTTPS://[2001:db8::1]:443
  - name: c.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      service:
        namespace: hooks
        name: hook
        port: 65535
        path: /validate-v1.pod/
  - name: d.example.com
    admissionReviewVersions:
      - v1
    sideEffects: None
    clientConfig:
      service:
        namespace: hooks
        name: hook
        path: /
