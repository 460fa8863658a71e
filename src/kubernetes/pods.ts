// Extracts the Pod from a Pod or a workload. The `review` module of the generated Rego does the same.
import { isJsonObject, type Json, type JsonObject, valueAt } from "../support/json";
import { WORKLOAD_KINDS, type WorkloadKind } from "./kinds";

type Path = readonly string[];

function workloadOf(kind: string): WorkloadKind | undefined {
  return Object.hasOwn(WORKLOAD_KINDS, kind) ? WORKLOAD_KINDS[kind] : undefined;
}

/** The path from an object to its Pod, if it has one. */
export function podPathOf(kind: string): Path | undefined {
  return kind === "Pod" ? [] : workloadOf(kind)?.template;
}

export function podOf(object: JsonObject, path: Path): JsonObject {
  const part = (...keys: Path): Json => valueAt(object, ...keys) ?? null;
  if (path.length === 0) return { metadata: part("metadata"), spec: part("spec"), status: part("status") };
  const written = part(...path, "metadata") ?? {};
  const identity = { name: part("metadata", "name"), namespace: part("metadata", "namespace") };
  return { metadata: isJsonObject(written) ? { ...written, ...identity } : written, spec: part(...path, "spec") };
}

/** The fields that limit how many Pods run at once. The first defaults to 1, and the second to no limit. */
export function replicaPathsOf(kind: string): Path[] {
  const path = workloadOf(kind)?.replicas;
  if (!path) return [];
  return path.at(-1) === "parallelism" ? [path, path.with(-1, "completions")] : [path];
}

export function replicasOf(object: JsonObject, kind: string): number {
  const [wanted = 1, needed = Infinity] = replicaPathsOf(kind).map((path) => valueAt(object, ...path));
  return Math.min(Number(wanted), Number(needed));
}
