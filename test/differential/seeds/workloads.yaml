apiVersion: apps/v1
kind: Deployment
metadata: { name: checkout, namespace: shop, labels: { app: checkout }, annotations: { example.com/owner: payments } }
spec:
  replicas: 3
  minReadySeconds: 10
  progressDeadlineSeconds: 300
  revisionHistoryLimit: 5
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 0 } }
  selector:
    matchLabels: { app: checkout }
    matchExpressions: [{ key: track, operator: In, values: [stable, canary] }]
  template:
    metadata: { labels: { app: checkout, track: stable }, annotations: { checksum/config: 9f2c41 } }
    spec:
      serviceAccountName: checkout
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      topologySpreadConstraints:
        - maxSkew: 2
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app: checkout } }
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: checkout
          image: registry.example.com/shop/checkout:5.1.0
          ports: [{ name: grpc, containerPort: 5050 }]
          env:
            - { name: PORT, value: "5050" }
            - { name: NODE, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }
          resources: { requests: { cpu: 0.1, memory: 64Mi }, limits: { cpu: 200m, memory: 128Mi, example.com/hsm: 1 } }
          readinessProbe: { grpc: { port: 5050 }, periodSeconds: 5 }
          startupProbe: { httpGet: { path: /started, port: 8081 }, failureThreshold: 20 }
          volumeMounts: [{ name: keys, mountPath: /keys, readOnly: true }]
      volumes: [{ name: keys, secret: { secretName: checkout } }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: cache, namespace: pinned }
spec:
  strategy: { type: Recreate }
  selector: { matchLabels: { app: cache } }
  template:
    metadata: { labels: { app: cache } }
    spec:
      securityContext: { runAsNonRoot: true, runAsUser: 999, seccompProfile: { type: RuntimeDefault } }
      initContainers:
        - name: configure
          image: redis:7.4
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
      containers:
        - name: redis
          image: redis:7.4
          ports: [{ containerPort: 6379 }]
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
      volumes: [{ name: data, emptyDir: {} }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: postgres, namespace: baseline }
spec:
  serviceName: postgres
  replicas: 2
  minReadySeconds: 5
  ordinals: { start: 1 }
  podManagementPolicy: Parallel
  updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1 } }
  persistentVolumeClaimRetentionPolicy: { whenDeleted: Retain, whenScaled: Delete }
  selector: { matchLabels: { app: postgres } }
  template:
    metadata: { labels: { app: postgres } }
    spec:
      securityContext: { fsGroup: 999 }
      containers:
        - name: postgres
          image: postgres:16.4
          ports: [{ name: sql, containerPort: 5432 }]
          envFrom: [{ secretRef: { name: postgres } }]
          readinessProbe: { exec: { command: [pg_isready] }, timeoutSeconds: 3 }
          volumeMounts: [{ name: data, mountPath: /var/lib/postgresql }, { name: shm, mountPath: /dev/shm }]
      volumes: [{ name: shm, emptyDir: { medium: Memory } }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], storageClassName: fast, resources: { requests: { storage: 100Gi } } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: node-agent, namespace: kube-system }
spec:
  minReadySeconds: 5
  updateStrategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 10%, maxSurge: 0 } }
  selector: { matchLabels: { k8s-app: node-agent } }
  template:
    metadata: { labels: { k8s-app: node-agent } }
    spec:
      hostNetwork: true
      hostPID: true
      dnsPolicy: ClusterFirstWithHostNet
      priorityClassName: system-node-critical
      nodeSelector: { kubernetes.io/os: linux }
      tolerations: [{ operator: Exists }]
      containers:
        - name: agent
          image: registry.example.com/node-agent:0.9.2
          ports: [{ name: metrics, containerPort: 9100, hostPort: 9100, hostIP: 127.0.0.1 }]
          securityContext: { privileged: true, allowPrivilegeEscalation: true, capabilities: { add: [SYS_ADMIN] } }
          volumeMounts: [{ name: kubelet, mountPath: /var/lib/kubelet, mountPropagation: Bidirectional }]
      volumes: [{ name: kubelet, hostPath: { path: /var/lib/kubelet, type: DirectoryOrCreate } }]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: thumbnails, namespace: limited }
spec:
  replicas: 2
  selector: { matchExpressions: [{ key: app, operator: Exists }, { key: tier, operator: NotIn, values: [db] }] }
  template:
    metadata: { labels: { app: thumbnails, tier: worker } }
    spec:
      containers:
        - { name: worker, image: "thumbnails:3", resources: { requests: { cpu: 200m }, limits: { memory: 1Gi } } }
---
apiVersion: v1
kind: ReplicationController
metadata: { name: guestbook }
spec:
  replicas: 1
  selector: { app: guestbook }
  template:
    metadata: { labels: { app: guestbook } }
    spec: { containers: [{ name: php, image: "guestbook:v3", ports: [{ containerPort: 80, hostPort: 8000 }] }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: reindex, namespace: shop }
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 4
  backoffLimitPerIndex: 2
  maxFailedIndexes: 3
  activeDeadlineSeconds: 7200
  ttlSecondsAfterFinished: 600
  podReplacementPolicy: Failed
  successPolicy: { rules: [{ succeededIndexes: "0,2-5", succeededCount: 3 }] }
  podFailurePolicy:
    rules:
      - { action: FailIndex, onExitCodes: { containerName: reindex, operator: In, values: [2, 42] } }
      - { action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: "True" }] }
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: reindex, image: "registry.example.com/shop/reindex:1.0", args: [--all] }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: import, namespace: baseline }
spec:
  manualSelector: true
  suspend: true
  backoffLimit: 4
  managedBy: example.com/queue
  selector: { matchLabels: { job: import } }
  template:
    metadata: { labels: { job: import } }
    spec: { restartPolicy: OnFailure, containers: [{ name: import, image: "importer:2" }] }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: nightly-report, namespace: shop }
spec:
  schedule: "*/15 2-4 * JAN-NOV 1,3,5"
  timeZone: Europe/Berlin
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 200
  successfulJobsHistoryLimit: 3
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata: { labels: { app: report } }
    spec:
      backoffLimit: 2
      parallelism: 1
      template:
        metadata: { labels: { app: report } }
        spec:
          restartPolicy: OnFailure
          containers:
            - { name: report, image: "reports:4.2", command: [report, --daily], resources: { limits: { memory: 1G } } }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: checkout, namespace: shop }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: checkout }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }
    - type: ContainerResource
      containerResource: { name: memory, container: checkout, target: { type: AverageValue, averageValue: 100Mi } }
    - { type: Pods, pods: { metric: { name: requests_per_second }, target: { type: AverageValue, averageValue: 1k } } }
    - type: Object
      object:
        describedObject: { apiVersion: networking.k8s.io/v1, kind: Ingress, name: shop }
        metric: { name: hits }
        target: { type: Value, value: 10k }
    - type: External
      external:
        {
          metric: { name: queue_depth, selector: { matchLabels: { queue: orders } } },
          target: { type: Value, value: "30" },
        }
  behavior:
    scaleDown:
      {
        stabilizationWindowSeconds: 300,
        selectPolicy: Min,
        policies: [{ type: Percent, value: 10, periodSeconds: 60 }],
      }
    scaleUp: { policies: [{ type: Pods, value: 4, periodSeconds: 15 }] }
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: guestbook }
spec:
  scaleTargetRef: { apiVersion: v1, kind: ReplicationController, name: guestbook }
  minReplicas: 1
  maxReplicas: 5
  targetCPUUtilizationPercentage: 80
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: checkout, namespace: shop }
spec: { minAvailable: 50%, unhealthyPodEvictionPolicy: AlwaysAllow, selector: { matchLabels: { app: checkout } } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: postgres, namespace: baseline }
spec: { maxUnavailable: 1, selector: { matchExpressions: [{ key: app, operator: In, values: [postgres] }] } }
