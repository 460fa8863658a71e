apiVersion: data.example.com/v1
kind: Database
metadata: { name: orders, namespace: shop, labels: { app: orders } }
spec:
  engine: postgres
  version: "16.2"
  replicas: 3
  paused: false
  owner: orders_app
  comment: null
  cacheRatio: 0.25
  maxUnavailable: 25%
  scaling: { min: 2, max: 6 }
  storage: { size: 20Gi, class: fast }
  backup: { bucket: "s3://backups/orders", since: "2025-01-01T00:00:00Z", every: 6h }
  users:
    - { name: orders_app, id: 6f1c2a34-9b7d-4e21-8c55-0d3e4f5a6b7c, grants: [read, write] }
    - { name: reports, key: c3NoLWVkMjU1MTk= }
  allowFrom: [10.0.0.0/8, "fd00::/8"]
  parameters: { max_connections: "200", work_mem: 8MB }
  extra: { tuning: { level: 3 } }
---
apiVersion: data.example.com/v1
kind: Database
metadata: { name: scratch }
spec:
  engine: sqlite
  comment: Safe to delete
  maxUnavailable: 1
  storage: { size: 512Mi }
  backup: { claim: scratch-backups }
  companion:
    { apiVersion: v1, kind: ConfigMap, metadata: { name: scratch, labels: { app: scratch } }, data: { mode: wal } }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: queues.messaging.example.com }
spec:
  group: messaging.example.com
  scope: Namespaced
  names: { kind: Queue, listKind: QueueList, plural: queues, singular: queue, shortNames: [mq], categories: [all] }
  conversion: { strategy: None }
  versions:
    - name: v1
      served: true
      storage: true
      subresources: { status: {}, scale: { specReplicasPath: .spec.consumers, statusReplicasPath: .status.consumers } }
      additionalPrinterColumns: [{ name: Consumers, type: integer, jsonPath: .spec.consumers }]
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [topic]
              x-kubernetes-validations: [{ rule: self.consumers <= 100, message: too many consumers }]
              properties:
                topic: { type: string, pattern: "^[a-z.]+$" }
                consumers: { type: integer, minimum: 0, default: 1 }
                port: { x-kubernetes-int-or-string: true }
                tags: { type: array, nullable: true, x-kubernetes-list-type: set, items: { type: string } }
            status: { type: object, properties: { consumers: { type: integer } } }
    - name: v1beta1
      served: false
      storage: false
      schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } }
