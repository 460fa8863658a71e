# What differs between versions of Kubernetes. A seed that the server under test refuses is checked, but not mutated.
apiVersion: v1
kind: Pod
metadata: { name: gated-fields, labels: { app: web, tier: front } }
spec:
  hostUsers: false
  resources: { limits: { cpu: "2", memory: 1Gi } }
  resourceClaims: [{ name: nic, resourceClaimName: shared-nic }]
  securityContext: { supplementalGroupsPolicy: Strict, seLinuxChangePolicy: Recursive }
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector: { matchLabels: { app: web } }
          matchLabelKeys: [tier]
          mismatchLabelKeys: [tenant]
  containers:
    - name: app
      image: app:1
      resources: { limits: { cpu: "1" }, claims: [{ name: nic }] }
      resizePolicy: [{ resourceName: memory, restartPolicy: RestartContainer }]
      securityContext: { procMount: Unmasked }
      volumeMounts: [{ name: data, mountPath: /data, readOnly: true, recursiveReadOnly: Enabled }]
  volumes: [{ name: data, emptyDir: {} }]
---
apiVersion: v1
kind: Pod
metadata: { name: relaxed-names }
spec:
  containers: [{ name: app, image: app:1, env: [{ name: "Logging:Level", value: info }] }]
---
apiVersion: v1
kind: Pod
metadata: { name: relaxed-values }
spec:
  dnsConfig: { searches: [_sip.example.com] }
  containers: [{ name: app, image: app:1, lifecycle: { preStop: { sleep: { seconds: 0 } } } }]
---
apiVersion: v1
kind: Pod
metadata: { name: restart-policies }
spec:
  initContainers: [{ name: init, image: init:1, restartPolicy: OnFailure }]
  containers: [{ name: app, image: app:1, restartPolicy: Never }]
---
apiVersion: v1
kind: Pod
metadata: { name: claim-source }
spec:
  resourceClaims: [{ name: nic, source: { resourceClaimName: shared-nic } }]
  containers: [{ name: app, image: app:1 }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: gated-fields }
spec:
  completionMode: Indexed
  completions: 4
  managedBy: example.com/queue
  successPolicy: { rules: [{ succeededIndexes: 0-2, succeededCount: 2 }] }
  template: { spec: { restartPolicy: Never, containers: [{ name: app, image: app:1 }] } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: gated-fields }
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      completionMode: Indexed
      completions: 4
      managedBy: example.com/queue
      successPolicy: { rules: [{ succeededCount: 2 }] }
      podFailurePolicy: { rules: [{ action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: "True" }] }] }
      template: { spec: { restartPolicy: Never, containers: [{ name: app, image: app:1 }] } }
---
apiVersion: v1
kind: Service
metadata: { name: close }
spec: { ports: [{ port: 80 }], trafficDistribution: PreferClose }
---
apiVersion: v1
kind: Service
metadata: { name: same-node }
spec: { ports: [{ port: 80 }], trafficDistribution: PreferSameNode }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: node-hints }
addressType: IPv4
endpoints: [{ addresses: [10.1.2.3], hints: { forNodes: [{ name: node-a }] } }]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: attributes }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  volumeAttributesClassName: fast
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: attributes }
spec:
  accessModes: [ReadWriteOnce]
  capacity: { storage: 1Gi }
  csi: { driver: disk.example.com, volumeHandle: one }
  volumeAttributesClassName: fast
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: no-api-version }
spec: { scaleTargetRef: { kind: Deployment, name: web }, maxReplicas: 3 }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: two-variables }
spec:
  matchConstraints:
    resourceRules: [{ apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods] }]
  validations:
    - expression: "object.metadata.labels.all(key, value, !key.startsWith('internal/') || value != '')"
