// What `kubectl apply` makes of an object that the cluster already has.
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

/** Whether the tool that deploys a manifest never updates its object, but makes a new one. */
export function isMadeAnew(manifest: JsonObject): boolean {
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

/** The items that others added keep their places, and the manifest's fill the rest in its own order. */
function appliedList(
  current: readonly Json[],
  written: readonly Json[],
  previous: readonly Json[],
  mergeKey: string,
  mergeKeyOf: MergeKeyOf,
): Json[] {
  const namesakesIn = (list: readonly Json[], item: Json): Json[] =>
    list.filter((other) => valueAt(other, mergeKey) === valueAt(item, mergeKey));
  const waiting = written.map((item, index) => {
    // A key may be repeated, as by a port that is open for both TCP and UDP.
    const turn = namesakesIn(written.slice(0, index), item).length;
    const [old, before] = [namesakesIn(current, item)[turn], namesakesIn(previous, item)[turn]];
    return isJsonObject(old) && isJsonObject(item) ? applied(old, item, before, mergeKeyOf) : item;
  });
  const placed = current.flatMap((item) => {
    if (namesakesIn(written, item).length > 0) return waiting.splice(0, 1);
    return namesakesIn(previous, item).length > 0 ? [] : [item];
  });
  return [...placed, ...waiting];
}

/** An apply keeps the labels that others gave a live Namespace. Any other object is left as it is. */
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
