// Models how `kubectl apply` merges a manifest into an existing object.
import { isJsonArray, isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../support/json";
import type { Cluster } from "../kubernetes/cluster";
import { objectAt, nonEmptyStringAt } from "../kubernetes/review";

/** The field that identifies the items of a list, by the list's name. Without one, the list is replaced as a whole. */
export type MergeKeyOf = (list: string) => string | undefined;

/** Whether an object was read from a cluster, and not written by hand or rendered. */
export function isLive(object: JsonObject): boolean {
  return ["uid", "resourceVersion", "creationTimestamp"].some(
    (key) => nonEmptyStringAt(object, "metadata", key) !== undefined,
  );
}

/** The manifest that kubectl recorded when it last applied the object. */
export function lastApplied(object: JsonObject): JsonObject | undefined {
  const text = stringAt(object, "metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration");
  try {
    const manifest: unknown = JSON.parse(text ?? "null");
    return isJsonObject(manifest) ? manifest : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the tool that deploys a manifest always creates a new object instead of updating the existing one. */
export function isRecreated(manifest: JsonObject): boolean {
  const annotation = (name: string): string => stringAt(manifest, "metadata", "annotations", name) ?? "";
  return (
    nonEmptyStringAt(manifest, "metadata", "name") === undefined ||
    annotation("helm.sh/hook") !== "" ||
    !["", "Skip"].includes(annotation("argocd.argoproj.io/hook")) ||
    annotation("argocd.argoproj.io/sync-options").includes("Force=true") ||
    annotation("kustomize.toolkit.fluxcd.io/force").toLowerCase() === "enabled"
  );
}

/** A three-way merge. A field that the manifest leaves out stays, unless the `previous` manifest had it. */
export function applied(
  current: JsonObject,
  manifest: JsonObject,
  previous: Json | undefined,
  mergeKeyOf: MergeKeyOf = () => undefined,
): JsonObject {
  const fields = new Map(Object.entries(current).filter(([key]) => valueAt(previous, key) === undefined));
  for (const [key, written] of Object.entries(manifest)) {
    const [old, before] = [valueAt(current, key), valueAt(previous, key)];
    const mergeKey = mergeKeyOf(key);
    if (written === null) fields.delete(key);
    else if (isJsonObject(written) && isJsonObject(old)) fields.set(key, applied(old, written, before, mergeKeyOf));
    else if (mergeKey === undefined || !isJsonArray(written) || !isJsonArray(old)) fields.set(key, written);
    else fields.set(key, appliedList(old, written, isJsonArray(before) ? before : [], mergeKey, mergeKeyOf));
  }
  return Object.fromEntries(fields);
}

/** Items that others added keep their positions, and the manifest's items fill the rest in their own order. */
function appliedList(
  current: readonly Json[],
  written: readonly Json[],
  previous: readonly Json[],
  mergeKey: string,
  mergeKeyOf: MergeKeyOf,
): Json[] {
  const sameKeyIn = (list: readonly Json[], item: Json): Json[] =>
    list.filter((other) => valueAt(other, mergeKey) === valueAt(item, mergeKey));
  const pending = written.map((item, index) => {
    // A merge key may repeat, as with a port that is open for both TCP and UDP.
    const occurrence = sameKeyIn(written.slice(0, index), item).length;
    const [old, before] = [sameKeyIn(current, item)[occurrence], sameKeyIn(previous, item)[occurrence]];
    return isJsonObject(old) && isJsonObject(item) ? applied(old, item, before, mergeKeyOf) : item;
  });
  const placed = current.flatMap((item) => {
    if (sameKeyIn(written, item).length > 0) return pending.splice(0, 1);
    return sameKeyIn(previous, item).length > 0 ? [] : [item];
  });
  return [...placed, ...pending];
}

/** Adds the labels that an apply would keep on a live Namespace. Any other object is returned unchanged. */
export function withKeptLabels(object: JsonObject, before: Cluster): JsonObject {
  const name =
    object.apiVersion === "v1" && object.kind === "Namespace" && nonEmptyStringAt(object, "metadata", "name");
  const current = name ? before.get("Namespace", name) : undefined;
  const metadata = objectAt(object, "metadata");
  if (!current || !isLive(current) || (metadata?.labels !== undefined && !objectAt(metadata, "labels"))) return object;
  const labelsOf = (namespace?: JsonObject): JsonObject => objectAt(namespace, "metadata", "labels") ?? {};
  const labels = applied(labelsOf(current), labelsOf(object), labelsOf(lastApplied(current)));
  return { ...object, metadata: { ...metadata, labels } };
}
