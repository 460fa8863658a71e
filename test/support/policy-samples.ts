import type { CompiledPolicy } from "../../src/model/policy";

/** A policy with metadata but no program, for code that never evaluates it. */
export function describedPolicy(fields: Partial<CompiledPolicy>): CompiledPolicy {
  return {
    id: "example",
    description: "An example.",
    span: { file: "/policies/policy.ts", label: "policies/policy.ts", line: 3, column: 1, length: 1, lineText: "" },
    match: ["Pod"],
    enforcement: "deny",
    operations: ["CREATE", "UPDATE"],
    immutable: false,
    defaults: {},
    paramsSchema: { type: "object", additionalProperties: false },
    lookups: [],
    programs: [],
    ...fields,
  };
}

/** The source of a policy with a parameter and a lookup. */
export function replicaLimitSource(id = "replica-limit", enforcement = "deny"): string {
  return `import { definePolicy } from "gatewright";

export default definePolicy({
  id: "${id}",
  description: "A Deployment has few replicas, unless its namespace is labelled large.",
  match: "apps/Deployment",
  enforcement: "${enforcement}",
  params: {
    /** The most replicas. */
    most: 3,
  },
  check({ metadata, spec }, { cluster, params, deny }) {
    if (cluster.get("Namespace", metadata.namespace ?? "default")?.metadata.labels?.size === "large") return;
    if ((spec?.replicas ?? 1) > params.most) deny("too many replicas", spec, "replicas");
  },
});
`;
}

/** `spec.replicas` is on line 6, column 3. */
export function deployment(name: string, replicas: number | string, namespace?: string): string {
  return `apiVersion: apps/v1
kind: Deployment
metadata: { name: ${name}${namespace === undefined ? "" : `, namespace: ${namespace}`} }
spec:
  selector: { matchLabels: { app: web } }
  replicas: ${replicas}
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: web, image: "web:1" }] }
`;
}

export function namespace(name: string, size: string): string {
  return `apiVersion: v1\nkind: Namespace\nmetadata: { name: ${name}, labels: { size: ${size} } }\n`;
}
