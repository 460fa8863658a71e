apiVersion: v1
kind: Namespace
metadata:
  name: payments
  labels:
    team: payments
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.30
    pod-security.kubernetes.io/warn: restricted
spec: { finalizers: [kubernetes] }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: deployer, namespace: shop }
automountServiceAccountToken: false
imagePullSecrets: [{ name: registry }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: deployer, namespace: shop }
rules:
  - { apiGroups: [apps], resources: [deployments, deployments/scale], verbs: [get, patch] }
  - { apiGroups: [""], resources: [configmaps], resourceNames: [storefront], verbs: ["*"] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: "example:monitoring", labels: { example.com/aggregate-to-viewer: "true" } }
rules:
  - { apiGroups: [""], resources: [nodes], verbs: [list, watch] }
  - { nonResourceURLs: [/metrics], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: viewer }
aggregationRule: { clusterRoleSelectors: [{ matchLabels: { example.com/aggregate-to-viewer: "true" } }] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: deployer, namespace: shop }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: deployer }
subjects:
  - { kind: ServiceAccount, name: deployer }
  - { apiGroup: rbac.authorization.k8s.io, kind: User, name: jo@example.com }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: monitoring }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "example:monitoring" }
subjects:
  - { kind: ServiceAccount, name: prometheus, namespace: monitoring }
  - { apiGroup: rbac.authorization.k8s.io, kind: Group, name: operators }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: compute, namespace: ml }
spec:
  hard:
    requests.cpu: "40"
    limits.memory: 200Gi
    requests.nvidia.com/gpu: 4
    pods: 50
    count/jobs.batch: "10"
    services.loadbalancers: "0"
    fast.storageclass.storage.k8s.io/requests.storage: 1Ti
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: training, namespace: ml }
spec:
  hard: { cpu: "100", pods: "10" }
  scopes: [NotTerminating]
  scopeSelector: { matchExpressions: [{ scopeName: PriorityClass, operator: In, values: [training] }] }
---
apiVersion: v1
kind: LimitRange
metadata: { name: defaults, namespace: shop }
spec:
  limits:
    - type: Container
      min: { cpu: 10m, memory: 16Mi }
      max: { cpu: "4", memory: 8Gi }
      default: { cpu: 500m, memory: 512Mi }
      defaultRequest: { cpu: 100m, memory: 128Mi }
      maxLimitRequestRatio: { cpu: "10" }
    - { type: Pod, max: { memory: 16Gi } }
    - { type: PersistentVolumeClaim, min: { storage: 1Gi } }
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: training }
value: 1000
preemptionPolicy: Never
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: { name: gpu-guard }
webhooks:
  - name: pods.guard.example.com
    admissionReviewVersions: [v1, v1beta1]
    sideEffects: None
    failurePolicy: Fail
    matchPolicy: Equivalent
    timeoutSeconds: 5
    clientConfig:
      { caBundle: ZXhhbXBsZQ==, service: { namespace: guard, name: guard, path: /validate/pods, port: 8443 } }
    rules:
      [
        {
          apiGroups: [""],
          apiVersions: [v1],
          operations: [CREATE, UPDATE],
          resources: [pods, pods/resize],
          scope: Namespaced,
        },
      ]
    namespaceSelector:
      { matchExpressions: [{ key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system] }] }
    objectSelector: { matchLabels: { guarded: "true" } }
    matchConditions: [{ name: not-nodes, expression: "!('system:nodes' in request.userInfo.groups)" }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: { name: injector }
webhooks:
  - name: inject.mesh.example.com
    admissionReviewVersions: [v1]
    sideEffects: NoneOnDryRun
    reinvocationPolicy: IfNeeded
    clientConfig: { url: "https://injector.example.com:9443/inject" }
    rules: [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: [deployments] }]
