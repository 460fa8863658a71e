// Relates a finding about a merged object to the manifest, and to the fields that the apply keeps from the cluster.
import type { Applier } from "../../apiserver/apply/merge";
import { differencesOf, earlierPath } from "../../kubernetes/differences";
import { pathText, startsWithPath } from "../../kubernetes/paths";
import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../support/json";
import { listText } from "../../support/wording";
import type { Request } from "../context/requests";
import type { Origin } from "./mutated";

const CLIENT_SIDE_ONCE: Readonly<Record<Applier["tool"], string>> = {
  kubectl: "apply client-side once",
  Helm: "upgrade with --server-side=false",
  "Argo CD": "sync once with ServerSideApply=false",
};

/** `path` leads from the root of the merged object. */
export function originInManifest({ written, merged, applier }: Request, path: JsonPath, message: string): Origin {
  if (!merged || !applier) return { path, notes: [] };
  const own = earlierPath(written.subject, merged.object, path);
  const rest = path.slice(own.length);
  const isConcerned = (kept: JsonPath): boolean =>
    startsWithPath(path, kept) ||
    (startsWithPath(kept, listOrParentOf(path, kept)) && mentions(message, kept, valueAt(merged.object, ...kept)));
  const kept = differencesOf(written.subject, merged.object)
    .filter((one) => one.verb === "added" && valueAt(merged.object, ...one.path) !== undefined && isConcerned(one.path))
    .map((one) => one.path);
  const notes = kept.length === 0 ? [] : [keptNote(kept, merged.object, applier)];
  return { path: rest.some((step) => typeof step === "number") ? own : [...own, ...rest], notes };
}

/** A field can clash with its neighbours, and an item with any other of its list. */
function listOrParentOf(path: JsonPath, kept: JsonPath): JsonPath {
  const list = kept.slice(0, -1);
  return typeof kept.at(-1) === "number" && startsWithPath(path, list)
    ? list
    : path.slice(0, Math.max(1, path.length - 1));
}

function mentions(message: string, path: JsonPath, value: Json | undefined): boolean {
  const [key, name] = [path.at(-1), stringAt(value, "name")];
  return typeof key === "string"
    ? message.split(/[^\w-]+/).includes(key)
    : name !== undefined && message.includes(`"${name}"`);
}

function keptNote(paths: readonly JsonPath[], object: JsonObject, { tool, mode }: Applier): string {
  const fields = listText(paths.map((path) => keptText(path, valueAt(object, ...path))));
  if (object.kind === "Service" && paths.some((path) => pathText(path) === "spec.clusterIP"))
    return `The manifest does not set ${fields}, but a Service keeps its address. To be rid of it, delete the Service and create it again.`;
  const key = paths[0]?.at(-1);
  const fact = `The manifest does not set ${fields}, but a ${mode} apply keeps what ${tool} did not set from the object in the cluster.`;
  if (typeof key !== "string") return `${fact} To be rid of it, remove it from that object first, with kubectl edit.`;
  if (mode === "client-side") return `${fact} To remove it, add "${key}: null".`;
  // A default comes back if it is removed without the change that makes it needless.
  return `${fact} To remove it, add "${key}: null" and ${CLIENT_SIDE_ONCE[tool]}, or make the whole change with kubectl edit first.`;
}

/** An item's index in the merged list would not help to find it. */
function keptText(path: JsonPath, value: Json | undefined): string {
  return typeof path.at(-1) === "number" && value !== undefined
    ? `the item ${identifying(value)} of ${pathText(path.slice(0, -1))}`
    : pathText(path);
}

/** Other fields may hold secrets. */
function identifying(item: Json): string {
  const keys = ["name", "port", "containerPort", "mountPath"].filter((key) => valueAt(item, key) !== undefined);
  return keys.length > 0 ? JSON.stringify(item, keys) : "{…}";
}
