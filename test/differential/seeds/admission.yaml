apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: replica-limit.example.com }
spec:
  failurePolicy: Fail
  paramKind: { apiVersion: rules.example.com/v1, kind: ReplicaLimit }
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector:
      matchExpressions: [{ key: environment, operator: In, values: [staging, production] }]
    objectSelector: { matchLabels: { app.kubernetes.io/managed-by: argocd } }
    resourceRules:
      - {
          apiGroups: [apps],
          apiVersions: [v1],
          operations: [CREATE, UPDATE],
          resources: [deployments, statefulsets],
          scope: Namespaced,
        }
      - { apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*/scale"] }
    excludeResourceRules:
      - {
          apiGroups: [apps],
          apiVersions: [v1],
          operations: [UPDATE],
          resources: [deployments],
          resourceNames: [coredns, metrics-server],
        }
  matchConditions:
    - { name: not-a-node, expression: "!('system:nodes' in request.userInfo.groups)" }
    - { name: example.com/not-exempt, expression: "!authorizer.requestResource.check('exempt').allowed()" }
  variables:
    - { name: replicas, expression: "object.spec.?replicas.orValue(1)" }
    - { name: isTooMany, expression: "variables.replicas > params.maxReplicas" }
  validations:
    - expression: "!variables.isTooMany"
      messageExpression: "'use at most ' + string(params.maxReplicas) + ' replicas'"
      reason: Forbidden
    - expression: "object.metadata.labels.all(key, !key.startsWith('internal/') || object.metadata.labels[key] != '')"
      message: an internal label needs a value
  auditAnnotations:
    - { key: replicas, valueExpression: "string(variables.replicas)" }
    - { key: asked-by, valueExpression: request.userInfo.username }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: no-host-network }
spec:
  matchConstraints:
    resourceRules: [{ apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods] }]
  validations: [{ expression: "!has(object.spec.hostNetwork) || !object.spec.hostNetwork" }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: replica-limit-production }
spec:
  policyName: replica-limit.example.com
  validationActions: [Deny, Audit]
  paramRef: { name: production, namespace: default, parameterNotFoundAction: Deny }
  matchResources:
    matchPolicy: Exact
    namespaceSelector: { matchLabels: { environment: production } }
    resourceRules:
      - {
          apiGroups: [apps],
          apiVersions: [v1],
          operations: [CREATE, UPDATE],
          resources: [deployments, deployments/scale],
          resourceNames: [web, api],
        }
    excludeResourceRules:
      - { apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: ["*"], scope: Cluster }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: replica-limit-staging }
spec:
  policyName: replica-limit.example.com
  validationActions: [Warn]
  paramRef:
    selector: { matchExpressions: [{ key: environment, operator: NotIn, values: [production] }] }
    parameterNotFoundAction: Allow
  matchResources:
    objectSelector: { matchExpressions: [{ key: canary, operator: DoesNotExist }] }
