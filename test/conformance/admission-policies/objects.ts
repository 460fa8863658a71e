// Random objects for the generated policies to evaluate.
import type { Random } from "../../../src/commands/parity/fuzz/random";
import type { JsonObject } from "../../../src/support/json";

export const KINDS = ["Deployment", "Pod", "Widget", "Job", "Service", "ConfigMap", "ClusterRole"] as const;

export type Kind = (typeof KINDS)[number];

export function sometimes<T>(random: Random, percentage: number, value: T): T | undefined {
  return random.percent(percentage) ? value : undefined;
}

/** Drops the fields that are undefined. */
export function asJson(object: object): JsonObject {
  return JSON.parse(JSON.stringify(object)) as JsonObject;
}

export interface Identity {
  readonly kind: Kind;
  readonly name: string;
  readonly namespace: string;
}

export function randomObject(random: Random, caseName: string, { kind, name, namespace }: Identity): JsonObject {
  const maybe = <T>(percentage: number, value: T): T | undefined => sometimes(random, percentage, value);
  const metadata = {
    name,
    namespace: kind === "ClusterRole" ? undefined : namespace,
    labels: { case: caseName, team: maybe(70, random.pick(["a", "b"])), version: maybe(20, "1") },
    annotations: maybe(40, { note: "old" }),
    finalizers: maybe(15, ["example.com/b", "example.com/c"]),
  };
  const pod = (): object => ({
    hostNetwork: maybe(20, random.percent(50)),
    tolerations: maybe(20, [{ key: "own", operator: "Exists" }]),
    containers: ["a", "b"].slice(0, random.between(1, 2)).map((container) => ({
      name: container,
      image: random.pick(["registry.example/app:1", "app:latest", "app"]),
      stdin: maybe(30, random.percent(50)),
      env: maybe(
        40,
        random.several(1, 3, () => ({ name: random.pick(["A", "B", "C", "D", "E"]), value: "1" })),
      ),
      ports: container === "a" ? maybe(30, [{ containerPort: 80 }]) : undefined,
      securityContext: maybe(30, { privileged: random.percent(50) }),
      resources: maybe(60, { limits: { cpu: random.pick([0.5, "1"]), memory: random.pick(["512Mi", "1024Mi"]) } }),
    })),
  });
  const makers: Record<Kind, () => object> = {
    Deployment: () => ({
      apiVersion: "apps/v1",
      spec: {
        replicas: maybe(70, random.between(0, 4)),
        strategy: maybe(30, { type: "Recreate" }),
        selector: { matchLabels: { app: "a" } },
        template: { metadata: { labels: { app: "a" } }, spec: pod() },
      },
    }),
    Pod: () => ({ spec: pod() }),
    Job: () => ({ apiVersion: "batch/v1", spec: { template: { spec: { ...pod(), restartPolicy: "Never" } } } }),
    Widget: () => ({
      apiVersion: "example.com/v1",
      spec: {
        size: maybe(60, random.between(1, 4)),
        parts: maybe(
          70,
          ["a", "b", "c"].filter(() => random.percent(70)).map((id) => ({ id, weight: maybe(50, 2) })),
        ),
        tags: maybe(
          50,
          random.pick([
            ["x", "y"],
            ["y", "z", "x"],
          ]),
        ),
        steps: maybe(40, ["one"]),
        limits: maybe(40, { a: "1" }),
        free: maybe(40, { list: [1], map: { a: 1 } }),
      },
    }),
    Service: () => ({ spec: { ports: [{ name: "web", port: 80, targetPort: maybe(50, 8080) }] } }),
    ConfigMap: () => ({ data: maybe(80, { a: "1", b: maybe(50, "2") }) }),
    ClusterRole: () => ({
      apiVersion: "rbac.authorization.k8s.io/v1",
      rules: maybe(80, [{ apiGroups: [""], resources: ["pods"], verbs: [random.pick(["get", "*"])] }]),
    }),
  };
  return asJson({ apiVersion: "v1", kind, metadata, ...makers[kind]() });
}
