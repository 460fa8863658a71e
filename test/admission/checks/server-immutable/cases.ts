// Applies over an existing object. The conformance suite checks this table against a real server.
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../../../src/support/json";

export interface ApplyCase {
  readonly title: string;
  readonly old: JsonObject;
  readonly object: JsonObject;
  /** The path of the denial, if there is one. */
  readonly refusedAt: string | undefined;
}

/** Undefined takes the field out. */
function edited(holder: Json | undefined, [step = "", ...rest]: readonly string[], value: Json | undefined): Json {
  const child = (old: Json | undefined): Json | undefined => (rest.length === 0 ? value : edited(old, rest, value));
  if (isJsonArray(holder)) return holder.map((item, at) => (`${at}` === step ? (child(item) ?? null) : item));
  const { [step]: old, ...others } = isJsonObject(holder) ? holder : {};
  const now = child(old);
  return now === undefined ? others : { ...others, [step]: now };
}

type Edit = readonly [path: string, value: Json | undefined, refusedAt?: string];

/** Each edit is one case. It is refused if it ends with a path, where "=" is the one that was edited. */
function applies(
  name: string,
  apiVersion: string,
  kind: string,
  fields: JsonObject,
  edits: readonly Edit[],
): ApplyCase[] {
  const old = { apiVersion, kind, metadata: { name: `crd-${name}` }, ...fields };
  const changes = edits.map(([path, value, refusedAt]) => ({
    title: `${name}: ${path} ${value === undefined ? "left out" : `set to ${JSON.stringify(value)}`}`,
    old,
    object: edited(old, path.split("."), value) as JsonObject,
    refusedAt: refusedAt === "=" ? path.replace(/\.(\d+)/g, "[$1]") : refusedAt,
  }));
  return [{ title: `${name}: unchanged`, old, object: old, refusedAt: undefined }, ...changes];
}

const CONTAINER: JsonObject = {
  name: "main",
  image: "app:1",
  env: [
    { name: "A", value: "1" },
    { name: "B", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
  ],
  ports: [{ containerPort: 80 }],
  resources: { limits: { cpu: "0.5", memory: "1024Mi" } },
  readinessProbe: { httpGet: { port: 80 } },
};
const POD = { containers: [CONTAINER], volumes: [{ name: "settings", configMap: { name: "settings" } }] };
const WORKLOAD = {
  selector: { matchLabels: { app: "a" } },
  template: { metadata: { labels: { app: "a", tier: "b" } }, spec: POD },
};
const JOB = { template: { spec: { ...POD, restartPolicy: "Never" } } };
const CLAIM = { accessModes: ["ReadWriteOnce"], storageClassName: "slow", resources: { requests: { storage: "1Gi" } } };
const DEVICES = { devices: { requests: [{ name: "gpu", exactly: { deviceClassName: "a" } }] } };
const PORTS = [{ port: 80 }];
const RBAC = "rbac.authorization.k8s.io";

// prettier-ignore
export const APPLY_CASES: readonly ApplyCase[] = [
  ...["Deployment", "DaemonSet", "ReplicaSet"].flatMap((kind) =>
    applies(kind.toLowerCase(), "apps/v1", kind, { spec: WORKLOAD }, [
      ["spec.selector.matchLabels.tier", "b", "="],
      ["spec.selector.matchExpressions", []],
      ["spec.template.spec.containers.0.image", "app:2"],
    ]),
  ),
  ...applies("set", "apps/v1", "StatefulSet", { spec: { ...WORKLOAD, serviceName: "a", volumeClaimTemplates: [{ metadata: { name: "data" }, spec: CLAIM }] } }, [
    ["spec.replicas", 3],
    ["spec.revisionHistoryLimit", 3],
    ["spec.serviceName", "b", "="],
    ["spec.serviceName", undefined],
    ["spec.podManagementPolicy", "OrderedReady"],
    ["spec.podManagementPolicy", "Parallel", "="],
    ["spec.volumeClaimTemplates", [], "="],
    ["spec.volumeClaimTemplates.0.kind", "PersistentVolumeClaim"],
    ["spec.volumeClaimTemplates.0.metadata.labels.version", "2", "="],
    ["spec.volumeClaimTemplates.0.spec.volumeMode", "Filesystem"],
    ["spec.volumeClaimTemplates.0.spec.storageClassName", undefined, "="],
    ["spec.volumeClaimTemplates.0.spec.resources.requests.storage", "1024Mi"],
    ["spec.volumeClaimTemplates.0.spec.resources.requests.storage", "2Gi", "="],
  ]),
  ...applies("job", "batch/v1", "Job", { spec: JOB }, [
    ["spec.parallelism", 2],
    ["spec.backoffLimit", 1],
    ["spec.completions", 1],
    ["spec.completions", 2, "="],
    ["spec.template.metadata.annotations.checksum", "1", "="],
    ["spec.template.spec.dnsPolicy", "ClusterFirst"],
    ["spec.template.spec.hostNetwork", false],
    ["spec.template.spec.nodeSelector.disk", "ssd", "="],
    ["spec.template.spec.securityContext.runAsUser", 0, "="],
    ["spec.template.spec.automountServiceAccountToken", false, "="],
    ["spec.template.spec.containers.0.image", "app:2", "="],
    ["spec.template.spec.containers.0.env", [{ name: "A", value: "1" }]],
    ["spec.template.spec.containers.0.env.0.value", "2", "="],
    ["spec.template.spec.containers.0.resources.limits.cpu", "500m"],
    ["spec.template.spec.containers.0.resources", null, "spec.template.spec.containers[0].resources.limits.cpu"],
  ]),
  ...applies("suspended", "batch/v1", "Job", { spec: { ...JOB, suspend: true } }, [
    ["spec.template.spec.nodeSelector.disk", "ssd"],
    ["spec.template.spec.containers.0.image", "app:2", "="],
  ]),
  ...applies("indexed", "batch/v1", "Job", { spec: { ...JOB, completionMode: "Indexed", completions: 2, parallelism: 3 } }, [
    ["spec.completions", 3],
    ["spec.completions", 4, "="],
  ]),
  ...applies("pod", "v1", "Pod", { spec: { ...POD, activeDeadlineSeconds: 60, tolerations: [{ key: "a", operator: "Exists" }] } }, [
    ["spec.containers.0.image", "app:latest"],
    ["spec.containers.0.imagePullPolicy", "IfNotPresent"],
    ["spec.containers.0.args", ["-v"], "="],
    ["spec.containers.0.resources.limits.memory", "2Gi", "="],
    ["spec.containers.0.resources.requests.memory", "1Gi"],
    ["spec.activeDeadlineSeconds", 30],
    ["spec.activeDeadlineSeconds", 90, "="],
    ["spec.tolerations", [{ key: "b", operator: "Exists" }, { key: "a", operator: "Exists" }]],
    ["spec.tolerations", [{ key: "b", operator: "Exists" }], "spec.tolerations[0]"],
    ["spec.schedulingGates", [{ name: "wait" }], "spec.schedulingGates[0]"],
    ["spec.restartPolicy", "Never", "="],
  ]),
  ...applies("binding", `${RBAC}/v1`, "RoleBinding", { roleRef: { apiGroup: RBAC, kind: "Role", name: "a" } }, [
    ["roleRef.name", "b", "="],
    ["roleRef.kind", "ClusterRole", "="],
    ["subjects", [{ kind: "User", name: "a" }]],
  ]),
  ...applies("service", "v1", "Service", { spec: { ports: PORTS } }, [
    ["spec.clusterIP", "None", "="],
    ["spec.clusterIP", ""],
    ["spec.type", "NodePort"],
    ["spec", { type: "ExternalName", externalName: "example.com" }],
  ]),
  ...applies("headless", "v1", "Service", { spec: { ports: PORTS, clusterIP: "None" } }, [
    ["spec.clusterIP", undefined],
    ["spec.clusterIP", "10.0.0.9", "="],
  ]),
  ...applies("balancer", "v1", "Service", { spec: { ports: PORTS, type: "LoadBalancer" } }, [["spec.loadBalancerClass", "example.com/a", "="]]),
  ...applies("claim", "v1", "PersistentVolumeClaim", { spec: CLAIM }, [
    ["spec.accessModes", ["ReadWriteMany"], "spec.accessModes[0]"],
    ["spec.storageClassName", "fast", "="],
    ["spec.volumeName", "a"],
    ["spec.resources.requests.storage", "1024Mi"],
    ["spec.resources.requests.storage", "1G", "="],
  ]),
  ...applies("volume", "v1", "PersistentVolume", { spec: { accessModes: ["ReadWriteOnce"], capacity: { storage: "1Gi" }, nfs: { server: "a", path: "/" } } }, [
    ["spec.nfs.server", "b", "="],
    ["spec.capacity.storage", "2Gi"],
  ]),
  ...applies("class", "storage.k8s.io/v1", "StorageClass", { provisioner: "example.com/a", parameters: { type: "a" } }, [
    ["parameters.type", "b", "="],
    ["reclaimPolicy", "Delete"],
    ["reclaimPolicy", "Retain", "="],
    ["volumeBindingMode", "WaitForFirstConsumer", "="],
    ["allowVolumeExpansion", true],
  ]),
  ...applies("settings", "v1", "ConfigMap", { data: { a: "1" } }, [["data.a", "2"], ["immutable", true]]),
  ...applies("sealed", "v1", "ConfigMap", { immutable: true, data: { a: "1" } }, [
    ["data.a", "2", "="],
    ["data.b", "", "="],
    ["immutable", false, "="],
    ["immutable", undefined],
    ["metadata.labels.a", "b"],
  ]),
  ...applies("secret", "v1", "Secret", { immutable: true, data: { a: "MQ==" } }, [
    ["stringData.a", "1"],
    ["stringData.a", "2", "="],
    ["type", "Opaque"],
    ["type", "example.com/a", "="],
  ]),
  ...applies("priority", "scheduling.k8s.io/v1", "PriorityClass", { value: 1 }, [["value", 2, "="], ["description", "a"]]),
  ...applies("runtime", "node.k8s.io/v1", "RuntimeClass", { handler: "a" }, [["handler", "b", "="]]),
  ...applies("ingress", "networking.k8s.io/v1", "IngressClass", { spec: { controller: "example.com/a" } }, [["spec.controller", "example.com/b", "="]]),
  ...applies("driver", "storage.k8s.io/v1", "CSIDriver", { spec: {} }, [["spec.attachRequired", false, "="], ["spec.podInfoOnMount", true]]),
  ...applies("devices", "resource.k8s.io/v1", "ResourceClaim", { spec: DEVICES }, [
    ["spec.devices.requests.0.exactly.count", 1],
    ["spec.devices.requests.0.exactly.count", 2, "="],
    ["metadata.labels.a", "b"],
  ]),
  ...applies("device-template", "resource.k8s.io/v1", "ResourceClaimTemplate", { spec: { spec: DEVICES } }, [
    ["spec.spec.devices.requests.0.exactly.allocationMode", "ExactCount"],
    ["spec.spec.devices.requests.0.exactly.deviceClassName", "b", "="],
    ["spec.metadata.labels.a", "b", "="],
  ]),
  ...applies("slice", "discovery.k8s.io/v1", "EndpointSlice", { addressType: "IPv4", endpoints: [] }, [["addressType", "IPv6", "="]]),
];
