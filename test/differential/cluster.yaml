# What the cluster holds while the mutants are checked. A namespace that a seed only names is created bare.
apiVersion: v1
kind: Namespace
metadata:
  name: baseline
  labels: { pod-security.kubernetes.io/enforce: baseline }
---
apiVersion: v1
kind: Namespace
metadata:
  name: restricted
  labels: { pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.34 }
---
apiVersion: v1
kind: Namespace
metadata:
  name: pinned
  labels: { pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.24 }
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: research }
value: 500
preemptionPolicy: Never
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: { name: nvidia }
handler: nvidia
overhead: { podFixed: { cpu: 250m, memory: 120Mi } }
scheduling: { nodeSelector: { accelerator: a100 } }
---
apiVersion: v1
kind: LimitRange
metadata: { name: sizes, namespace: limited }
spec:
  limits:
    - type: Container
      min: { cpu: 50m, memory: 32Mi }
      max: { cpu: "2", memory: 2Gi }
      default: { cpu: 500m, memory: 256Mi }
      defaultRequest: { cpu: 250m, memory: 128Mi }
      maxLimitRequestRatio: { cpu: "4" }
    - { type: Pod, max: { cpu: "3", memory: 3Gi } }
    - { type: PersistentVolumeClaim, min: { storage: 1Gi }, max: { storage: 50Gi } }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: databases.data.example.com }
spec:
  group: data.example.com
  scope: Namespaced
  names: { kind: Database, plural: databases, singular: database }
  versions:
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          x-kubernetes-validations:
            - { rule: "self.metadata.name.size() <= 40", message: the name is too long }
          properties:
            status: { type: object, x-kubernetes-preserve-unknown-fields: true }
            spec:
              type: object
              required: [engine, storage, replicas]
              x-kubernetes-validations:
                - { rule: "self.engine != 'sqlite' || self.replicas == 1", message: sqlite has one replica }
                - { rule: "!has(self.scaling) || self.scaling.min <= self.replicas", message: too few replicas }
                - rule: "!has(self.owner) || (has(self.users) && self.users.exists(u, u.name == self.owner))"
                  messageExpression: "'no user is called ' + self.owner"
              properties:
                engine: { type: string, enum: [postgres, mysql, sqlite] }
                version: { type: string, pattern: '^\d+(\.\d+){0,2}$', default: "16" }
                replicas: { type: integer, format: int32, minimum: 1, maximum: 9, default: 1 }
                paused: { type: boolean, default: false }
                owner: { type: string, minLength: 1, maxLength: 32 }
                comment: { type: string, nullable: true, maxLength: 100 }
                cacheRatio: { type: number, minimum: 0, maximum: 1, exclusiveMaximum: true }
                maxUnavailable:
                  x-kubernetes-int-or-string: true
                  x-kubernetes-validations:
                    - rule: "type(self) == string ? self.matches('^[0-9]+%$') : self >= 0"
                scaling:
                  type: object
                  required: [min, max]
                  properties: { min: { type: integer }, max: { type: integer, multipleOf: 2 } }
                  x-kubernetes-validations: [{ rule: self.min <= self.max }]
                storage:
                  type: object
                  required: [size]
                  properties:
                    class: { type: string, default: standard }
                    size:
                      type: string
                      maxLength: 20
                      x-kubernetes-validations:
                        - rule: "isQuantity(self) && quantity(self).isGreaterThan(quantity('100Mi'))"
                backup:
                  type: object
                  nullable: true
                  oneOf: [{ required: [bucket] }, { required: [claim] }]
                  properties:
                    bucket: { type: string, maxLength: 200, x-kubernetes-validations: [{ rule: isURL(self) }] }
                    claim: { type: string }
                    since: { type: string, format: date-time }
                    every:
                      type: string
                      format: duration
                      x-kubernetes-validations: [{ rule: "self >= duration('5m')" }]
                users:
                  type: array
                  minItems: 1
                  maxItems: 8
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: { type: string, maxLength: 32, pattern: "^[a-z][a-z0-9_]*$" }
                      id: { type: string, format: uuid }
                      key: { type: string, format: byte }
                      grants:
                        type: array
                        x-kubernetes-list-type: set
                        default: [read]
                        items: { type: string, enum: [read, write, admin] }
                allowFrom: { type: array, items: { type: string, format: cidr } }
                parameters:
                  type: object
                  maxProperties: 4
                  additionalProperties: { type: string, maxLength: 64 }
                  x-kubernetes-validations: [{ rule: "self.all(key, key == key.lowerAscii())" }]
                extra: { type: object, x-kubernetes-preserve-unknown-fields: true }
                companion:
                  { type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true }
