// Small manifests for the deploy cases. "UNIQUE" stands for a name that no other case uses, which is also its namespace.
import type { JsonObject } from "../../../src/support/json";

export type Annotations = Readonly<Record<string, string>>;

export function object(kind: string, name: string, annotations?: Annotations, rest: JsonObject = {}): JsonObject {
  return { apiVersion: "v1", kind, metadata: { name, ...(annotations && { annotations }) }, ...rest };
}

export function hook(events: string, weight?: number, policy?: string): Annotations {
  return {
    "helm.sh/hook": events,
    ...(weight !== undefined && { "helm.sh/hook-weight": String(weight) }),
    ...(policy !== undefined && { "helm.sh/hook-delete-policy": policy }),
  };
}

export function inNamespace(namespace: string, manifest: JsonObject): JsonObject {
  return { ...manifest, metadata: { ...(manifest.metadata as JsonObject), namespace } };
}

export function podSpec(settings: JsonObject = {}, container: JsonObject = {}): JsonObject {
  return { containers: [{ name: "app", image: "app:1", ...container }], ...settings };
}

export function pod(name: string, annotations: Annotations | undefined, settings: JsonObject): JsonObject {
  return object("Pod", name, annotations, { spec: podSpec({ restartPolicy: "Never", ...settings }) });
}

export function workload(
  kind: string,
  name: string,
  annotations: Annotations | undefined,
  spec: JsonObject,
): JsonObject {
  const labels = { app: "a" };
  if (kind === "Job")
    return object(kind, name, annotations, {
      apiVersion: "batch/v1",
      spec: { template: { spec: { restartPolicy: "Never", ...spec } } },
    });
  return object(kind, name, annotations, {
    apiVersion: "apps/v1",
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  });
}

export function priorityClass(annotations?: Annotations): JsonObject {
  return object("PriorityClass", "UNIQUE", annotations, { apiVersion: "scheduling.k8s.io/v1", value: 1 });
}

export function runtimeClass(annotations?: Annotations): JsonObject {
  return object("RuntimeClass", "UNIQUE", annotations, { apiVersion: "node.k8s.io/v1", handler: "runc" });
}

export function kiteCrd({
  annotations,
  fields = ["span"],
  versions = ["v1"],
}: { annotations?: Annotations; fields?: readonly string[]; versions?: readonly string[] } = {}): JsonObject {
  const properties = Object.fromEntries(fields.map((field) => [field, { type: "integer" }]));
  const openAPIV3Schema = { type: "object", properties: { spec: { type: "object", properties } } };
  return object("CustomResourceDefinition", "kites.UNIQUE.example.com", annotations, {
    apiVersion: "apiextensions.k8s.io/v1",
    spec: {
      group: "UNIQUE.example.com",
      scope: "Namespaced",
      names: { kind: "Kite", plural: "kites" },
      versions: versions.map((name, index) => ({
        name,
        served: true,
        storage: index === 0,
        schema: { openAPIV3Schema },
      })),
    },
  });
}

export function kite(annotations?: Annotations, spec: JsonObject = { span: 1 }, version = "v1"): JsonObject {
  return object("Kite", "red", annotations, { apiVersion: `UNIQUE.example.com/${version}`, spec });
}

/** A chart's templates, or any of its files by path. */
export type ChartContent = readonly (JsonObject | string)[] | Readonly<Record<string, JsonObject | string>>;

export function chartFiles(content: ChartContent, unique: string): Record<string, string> {
  const files = Array.isArray(content)
    ? content.map((one: JsonObject | string, index) => [`templates/${index}.yaml`, one] as const)
    : Object.entries(content);
  return {
    "Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
    ...Object.fromEntries(files.map(([path, one]) => [path, textOf(one, unique)])),
  };
}

export function textOf(content: JsonObject | string, unique: string): string {
  return (typeof content === "string" ? content : dump(content)).replaceAll("UNIQUE", unique);
}

/** JSON is YAML, but a stream that starts with a brace is read as JSON throughout. */
function dump(manifest: JsonObject): string {
  return Object.entries(manifest)
    .map(([key, value]) => `${key}: ${JSON.stringify(value, null, 1).replaceAll("\n", "\n ")}\n`)
    .join("");
}
