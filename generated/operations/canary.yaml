# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: gatewright-canary
  labels:
    app.kubernetes.io/name: gatewright-canary
    pod-security.kubernetes.io/enforce: restricted
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: dry-run-only.canary.gatewright
  labels:
    app.kubernetes.io/name: gatewright-canary
spec:
  failurePolicy: Fail
  matchConstraints:
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: gatewright-canary
    resourceRules:
      - apiGroups:
          - apps
        resources:
          - deployments
        apiVersions:
          - "*"
        operations:
          - CREATE
  matchConditions:
    - name: canary
      expression: request.userInfo.username == 'system:serviceaccount:gatewright-canary:gatewright-canary'
  validations:
    - expression: request.?dryRun.orValue(false)
      message: the canary may make dry runs only
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: dry-run-only.canary.gatewright
  labels:
    app.kubernetes.io/name: gatewright-canary
spec:
  policyName: dry-run-only.canary.gatewright
  validationActions:
    - Deny
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: gatewright-canary
  namespace: gatewright-canary
  labels:
    app.kubernetes.io/name: gatewright-canary
automountServiceAccountToken: false
---
# Written by `gatewright build`. Do not edit.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: gatewright-canary
  namespace: gatewright-canary
  labels:
    app.kubernetes.io/name: gatewright-canary
rules:
  - apiGroups:
      - apps
    resources:
      - deployments
    verbs:
      - create
---
# Written by `gatewright build`. Do not edit.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: gatewright-canary
  namespace: gatewright-canary
  labels:
    app.kubernetes.io/name: gatewright-canary
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: gatewright-canary
subjects:
  - kind: ServiceAccount
    name: gatewright-canary
    namespace: gatewright-canary
---
# Written by `gatewright build`. Do not edit.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: gatewright-canary
  namespace: gatewright-canary
  labels:
    app.kubernetes.io/name: gatewright-canary
spec:
  schedule: "*/5 * * * *"
  concurrencyPolicy: Forbid
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 3
  jobTemplate:
    metadata:
      labels:
        app.kubernetes.io/name: gatewright-canary
    spec:
      backoffLimit: 0
      activeDeadlineSeconds: 120
      template:
        metadata:
          labels:
            app.kubernetes.io/name: gatewright-canary
        spec:
          serviceAccountName: gatewright-canary
          automountServiceAccountToken: true
          restartPolicy: Never
          securityContext:
            runAsNonRoot: true
            runAsUser: 65534
            runAsGroup: 65534
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: canary
              image: docker.io/alpine/kubectl:1.34.1
              command:
                - sh
                - -c
                - |
                  allowed='{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"labelled-false","labels":{"gpu-enabled":"false","app.kubernetes.io/name":"gatewright-canary"},"namespace":"gatewright-canary"},"spec":{"selector":{"matchLabels":{"app.kubernetes.io/name":"gatewright-canary","gpu-enabled":"false"}},"template":{"metadata":{"labels":{"app.kubernetes.io/name":"gatewright-canary","gpu-enabled":"false"}},"spec":{"containers":[{"name":"app","image":"app:1"}]}}}}'
                  denied='{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"labelled-template","namespace":"gatewright-canary","labels":{"app.kubernetes.io/name":"gatewright-canary"}},"spec":{"replicas":1,"selector":{"matchLabels":{"app.kubernetes.io/name":"gatewright-canary","app":"labelled-template","gpu-enabled":"true"}},"template":{"metadata":{"labels":{"app.kubernetes.io/name":"gatewright-canary","app":"labelled-template","gpu-enabled":"true"}},"spec":{"containers":[{"name":"app","image":"app:1"}]}}}}'
                  try() { printf '%s\n' "$1" | kubectl create --dry-run=server --validate=false --filename=- 2>&1; }
                  fail() { printf 'FAILED: %s\n%s\n' "$1" "$output"; exit 1; }
                  output=$(try "$allowed") || fail "the manifest that must pass was refused"
                  output=$(try "$denied") && fail "gpu-label-needs-request is not enforced: the manifest that it must deny was admitted"
                  case "${output##*Error from server}" in
                    *"ValidatingAdmissionPolicy 'gatewright-deny' with binding"*" gpu-label-needs-request: "* | *"denied the request:"*"[gatewright-deny] gpu-label-needs-request: "*)
                      echo "gpu-label-needs-request is enforced" ;;
                    *) fail "the manifest that gpu-label-needs-request must deny was refused for another reason" ;;
                  esac
              resources:
                requests:
                  cpu: 50m
                  memory: 64Mi
                limits:
                  cpu: 200m
                  memory: 128Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
              terminationMessagePolicy: FallbackToLogsOnError
