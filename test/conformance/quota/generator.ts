// Quotas, limit ranges, and objects that come close to their bounds.
import { type Random, weighted } from "../../../src/commands/parity/fuzz/random";
import type { Json, JsonObject } from "../../../src/support/json";

type Choices = readonly [string, ...string[]];

const GPU = "example.com/gpu";
const GOLD = "gold.storageclass.storage.k8s.io";
const AMOUNTS = {
  cpu: ["0", "100m", "0.25", "500m", "1", "1500m"],
  memory: ["64Mi", "128M", "256Mi", "0.5Gi", "1Gi"],
  "ephemeral-storage": ["1Gi", "2Gi"],
} as const;
const CPU_TOTALS: Choices = ["500m", "1", "2", "4"];
const MEMORY_TOTALS: Choices = ["512Mi", "1Gi", "2G", "4Gi"];
const COUNTS: Choices = ["0", "1", "2", "3", "5"];
const STORAGE: Choices = ["500Mi", "1Gi", "1.5Gi", "3G", "5Gi"];
const COMPUTE_KEYS: Readonly<Record<string, Choices>> = {
  cpu: CPU_TOTALS,
  "requests.cpu": CPU_TOTALS,
  "limits.cpu": CPU_TOTALS,
  memory: MEMORY_TOTALS,
  "requests.memory": MEMORY_TOTALS,
  "limits.memory": MEMORY_TOTALS,
};
/** These keys are valid under any scope. Two of them are never enforced. */
const POD_KEYS = {
  pods: COUNTS,
  "count/pods": COUNTS,
  [`requests.${GPU}`]: COUNTS,
  [`limits.${GPU}`]: COUNTS,
  [GPU]: COUNTS,
  "count/secrets": COUNTS,
};
const OTHER_KEYS: Readonly<Record<string, Choices>> = {
  "ephemeral-storage": STORAGE,
  "limits.ephemeral-storage": STORAGE,
  "hugepages-2Mi": ["2Mi", "6Mi"],
  "requests.hugepages-2Mi": ["2Mi", "6Mi"],
  "requests.storage": STORAGE,
  [`${GOLD}/requests.storage`]: STORAGE,
  [`${GOLD}/persistentvolumeclaims`]: COUNTS,
  "gpu.deviceclass.resource.k8s.io/devices": COUNTS,
  ...Object.fromEntries(
    [
      "persistentvolumeclaims",
      "services",
      "services.nodeports",
      "services.loadbalancers",
      "configmaps",
      "secrets",
      "count/services",
      "count/deployments",
      "count/deployments.apps",
    ].map((key) => [key, COUNTS]),
  ),
};
const OVERHEAD = { cpu: "100m", memory: "32Mi" };

/** The classes that the generated objects refer to. */
export const CLUSTER: readonly JsonObject[] = [
  { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", metadata: { name: "high" }, value: 2 },
  {
    apiVersion: "scheduling.k8s.io/v1",
    kind: "PriorityClass",
    metadata: { name: "low" },
    value: 1,
    globalDefault: true,
  },
  {
    apiVersion: "node.k8s.io/v1",
    kind: "RuntimeClass",
    metadata: { name: "sandbox" },
    handler: "sandbox",
    overhead: { podFixed: OVERHEAD },
  },
  {
    apiVersion: "storage.k8s.io/v1",
    kind: "StorageClass",
    metadata: { name: "gold", annotations: { "storageclass.kubernetes.io/is-default-class": "true" } },
    provisioner: "example.com/disks",
  },
];

export class QuotaGenerator {
  private created = 0;

  constructor(
    private readonly random: Random,
    readonly namespace: string,
  ) {}

  quota(): JsonObject {
    const { random } = this;
    const scope = random.percent(60)
      ? undefined
      : random.pick([
          "Terminating",
          "NotTerminating",
          "BestEffort",
          "NotBestEffort",
          "PriorityClass",
          "CrossNamespacePodAffinity",
        ]);
    const hard = {
      ...this.someOf(POD_KEYS, 25),
      ...(scope !== "BestEffort" && this.someOf(COMPUTE_KEYS, 15)),
      ...(scope === undefined && this.someOf(OTHER_KEYS, 40)),
    };
    const requirement = random.pick<JsonObject>([
      { operator: "In", values: ["low"] },
      { operator: "NotIn", values: ["low"] },
      { operator: "Exists" },
      { operator: "DoesNotExist" },
    ]);
    const scopes: JsonObject =
      scope === "PriorityClass"
        ? { scopeSelector: { matchExpressions: [{ scopeName: scope, ...requirement }] } }
        : { scopes: scope === undefined ? [] : [scope] };
    return this.object("v1", "ResourceQuota", { hard, ...scopes });
  }

  limitRange(): JsonObject {
    const bounds = (): JsonObject => ({
      min: this.someOf({ cpu: ["100m", "200m"], memory: ["64Mi", "128Mi"] }, 25),
      max: this.someOf({ cpu: ["1", "2"], memory: ["512Mi", "2Gi"] }, 25),
      maxLimitRequestRatio: this.someOf({ cpu: ["2", "2.5"], memory: ["4"] }, 15),
    });
    const defaults = {
      default: this.someOf({ cpu: ["500m"], memory: ["512Mi"] }, 50),
      defaultRequest: this.someOf({ cpu: ["250m"], memory: ["128Mi"] }, 40),
    };
    const limits = [
      { type: "Container", ...bounds(), ...defaults },
      ...this.sometimes(40, () => ({ type: "Pod", ...bounds() })),
      ...this.sometimes(50, () => ({
        type: "PersistentVolumeClaim",
        min: { storage: "1Gi" },
        max: this.someOf({ storage: ["3G"] }, 60),
      })),
    ];
    return this.object("v1", "LimitRange", { limits });
  }

  consumer(): JsonObject {
    const { random } = this;
    return random.oneOf(
      weighted(8, () => this.object("v1", "Pod", this.podSpec(true))),
      weighted(3, () => this.deployment()),
      weighted(3, () => this.claim()),
      weighted(3, () => this.service()),
      weighted(1, () => this.devices()),
      weighted(2, () => this.object("v1", random.pick(["ConfigMap", "Secret"]))),
    );
  }

  private deployment(): JsonObject {
    const labels = { app: "web" };
    return this.object("apps/v1", "Deployment", {
      replicas: this.random.between(1, 4),
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: this.podSpec(false) },
    });
  }

  private claim(): JsonObject {
    const resources = { requests: { storage: this.random.pick(STORAGE) } };
    return this.object("v1", "PersistentVolumeClaim", {
      accessModes: ["ReadWriteOnce"],
      resources,
      ...this.someOf({ storageClassName: ["gold", "iron", ""] }, 60),
    });
  }

  private service(): JsonObject {
    const type = this.random.pick(["ClusterIP", "NodePort", "LoadBalancer"]);
    const ports = [80, 443].slice(this.random.between(0, 1)).map((port) => ({ name: `port-${port}`, port }));
    return this.object("v1", "Service", {
      type,
      ports,
      ...(type === "LoadBalancer" && { allocateLoadBalancerNodePorts: this.random.percent(50) }),
    });
  }

  private devices(): JsonObject {
    const option = (): JsonObject => ({
      deviceClassName: "gpu",
      ...(this.random.percent(15) ? { allocationMode: "All" } : { count: this.random.between(1, 2) }),
    });
    const request = (): JsonObject =>
      this.random.percent(60)
        ? { exactly: option() }
        : { firstAvailable: ["a", "b"].map((name) => ({ name, ...option() })) };
    return this.object("resource.k8s.io/v1", "ResourceClaim", {
      devices: { requests: this.random.several(1, 2, () => ({ name: this.name(), ...request() })) },
    });
  }

  private podSpec(mayHaveDeadline: boolean): JsonObject {
    const { random } = this;
    const percentSet = random.pick([0, 50, 100, 100]);
    const container = (): JsonObject => ({ name: this.name(), image: "app:1", resources: this.resources(percentSet) });
    const term = { topologyKey: "zone", ...(random.percent(70) && { namespaces: ["other"] }) };
    return {
      containers: random.several(1, 2, container),
      initContainers: random.several(0, random.pick([0, 3]), () => ({
        ...container(),
        ...this.someOf({ restartPolicy: ["Always"] }, 50),
      })),
      ...this.someOf({ priorityClassName: ["high", "low"], runtimeClassName: ["sandbox"] }, 20),
      ...(mayHaveDeadline && random.percent(30) && { activeDeadlineSeconds: 60 }),
      ...(random.percent(20) && {
        affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } },
      }),
      ...(random.percent(15) && {
        resources: {
          requests: this.someOf({ cpu: ["2"], memory: ["2Gi"] }, 40),
          limits: this.someOf({ cpu: ["3"], memory: ["3Gi"] }, 60),
        },
      }),
    };
  }

  private resources(percentSet: number): JsonObject {
    const { random } = this;
    const requests: Record<string, string> = {};
    const limits: Record<string, string> = {};
    for (const [name, amounts] of Object.entries(AMOUNTS)) {
      if (!random.percent(name === "ephemeral-storage" ? percentSet / 4 : percentSet)) continue;
      const low = random.between(0, amounts.length - 1);
      if (random.percent(75)) requests[name] = amounts[low] ?? "0";
      if (random.percent(85)) limits[name] = amounts[random.between(low, amounts.length - 1)] ?? "0";
    }
    return {
      requests,
      limits: {
        ...limits,
        ...this.someOf({ [GPU]: ["1", "2"] }, 20),
        ...("memory" in limits && this.someOf({ "hugepages-2Mi": ["2Mi", "4Mi"] }, 15)),
      },
    };
  }

  private object(apiVersion: string, kind: string, spec?: JsonObject): JsonObject {
    return { apiVersion, kind, metadata: { name: this.name(), namespace: this.namespace }, ...(spec && { spec }) };
  }

  private name(): string {
    return `n${this.created++}`;
  }

  private someOf(choices: Readonly<Record<string, Choices>>, chance: number): JsonObject {
    return Object.fromEntries(
      Object.entries(choices).flatMap(([key, values]) =>
        this.sometimes(chance, () => [key, this.random.pick(values)] as const),
      ),
    );
  }

  private sometimes<T extends Json>(chance: number, make: () => T): T[] {
    return this.random.percent(chance) ? [make()] : [];
  }
}
