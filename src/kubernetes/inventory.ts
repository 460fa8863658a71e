// The cluster's objects in Gatekeeper's layout. The `cluster` module of the generated Rego reads it the same way.
import { compareCodePoints, isJsonObject, type Json, type JsonObject, setOwn, stringAt } from "../support/json";
import { memoized } from "../support/memo";
import { builtInKind, groupAndKind } from "./kinds";
import { groupOf, objectAt, nonEmptyStringAt } from "./review";

/** Stands for the inventory's `cluster` branch, which holds the objects that have no namespace. */
const NO_NAMESPACE = "";

type Tree = { [key: string]: Tree | Json };

function isNamespaced(kind: string): boolean | undefined {
  return builtInKind(kind)?.namespaced;
}

/** An object's key in `Kinds`. */
export function kindOf(object: JsonObject): string {
  const [group, kind] = [groupOf(stringAt(object, "apiVersion") ?? ""), stringAt(object, "kind") ?? ""];
  return group === "" ? kind : `${group}/${kind}`;
}

/** A later object replaces an earlier one of the same identity, whatever their versions. */
export function inventoryOf(objects: readonly JsonObject[]): JsonObject {
  const byIdentity = new Map<string, { path: string[]; object: JsonObject }>();
  for (const object of objects) {
    const [apiVersion, kind, name] = [
      stringAt(object, "apiVersion"),
      stringAt(object, "kind"),
      nonEmptyStringAt(object, "metadata", "name"),
    ];
    if (apiVersion === undefined || kind === undefined || name === undefined) continue;
    const key = kindOf(object);
    const written = nonEmptyStringAt(object, "metadata", "namespace");
    const namespace =
      isNamespaced(key) === false ? undefined : (written ?? (isNamespaced(key) ? "default" : undefined));
    const path = [...(namespace === undefined ? ["cluster"] : ["namespace", namespace]), apiVersion, kind, name];
    byIdentity.set(JSON.stringify([key, namespace, name]), { path, object });
  }

  const inventory: Tree = { cluster: {}, namespace: {} };
  for (const { path, object } of byIdentity.values()) {
    path.reduce((branch, key, depth) => {
      const value = depth === path.length - 1 ? object : Object.hasOwn(branch, key) ? branch[key] : {};
      setOwn(branch, key, value ?? {});
      return value as Tree;
    }, inventory);
  }
  return inventory;
}

/** One map of objects by name for each API version of a kind in a namespace. */
function versionsIn(inventory: JsonObject, namespaceKey: string, key: string): JsonObject[] {
  const { group, kind } = groupAndKind(key);
  const versions =
    (namespaceKey === NO_NAMESPACE ? objectAt(inventory, "cluster") : objectAt(inventory, "namespace", namespaceKey)) ??
    {};
  return Object.keys(versions)
    .filter((version) => groupOf(version) === group)
    .sort(compareCodePoints)
    .map((version) => objectAt(versions, version, kind))
    .filter(isJsonObject);
}

/** The namespaces to search. A custom object that names no namespace may be meant for the default one. */
function namespacesToSearch(kind: string, namespace: string | undefined): string[] {
  if (isNamespaced(kind) === false) return [NO_NAMESPACE];
  if (namespace !== undefined && namespace !== "" && namespace !== "default") return [namespace];
  return isNamespaced(kind) ? ["default"] : ["default", NO_NAMESPACE];
}

function findByName(versions: readonly JsonObject[], name: string): JsonObject | undefined {
  for (const objects of versions) {
    const object = objectAt(objects, name);
    if (object) return object;
  }
  return undefined;
}

function versionsFor(inventory: JsonObject, kind: string, namespace: string | undefined): JsonObject[] {
  return namespacesToSearch(kind, namespace).flatMap((namespaceKey) => versionsIn(inventory, namespaceKey, kind));
}

export function findObject(
  inventory: JsonObject,
  kind: string,
  name: string,
  namespace?: string,
): JsonObject | undefined {
  return findByName(versionsFor(inventory, kind, namespace), name);
}

/** Ordered by namespace, then name. An object that is synced in two versions counts once. */
export function listObjects(inventory: JsonObject, kind: string, namespace?: string): JsonObject[] {
  const namespaces =
    namespace === undefined
      ? [NO_NAMESPACE, ...Object.keys(objectAt(inventory, "namespace") ?? {})]
      : namespacesToSearch(kind, namespace);
  return namespaces.sort(compareCodePoints).flatMap((namespaceKey) => {
    const versions = versionsIn(inventory, namespaceKey, kind);
    const names = new Set(versions.flatMap((objects) => Object.keys(objects)));
    return [...names]
      .sort(compareCodePoints)
      .map((name) => findByName(versions, name))
      .filter(isJsonObject);
  });
}

/** The cluster's objects, as lookups find them. Repeating a call returns the identical array. */
export interface ClusterIndex {
  get(kind: string, name: string, namespace?: string): JsonObject | undefined;
  /** Ordered by namespace, then name. Without a namespace, it lists the objects of all namespaces. */
  list(kind: string, namespace?: string): readonly JsonObject[];
}

/** `inventoryWith` returns an inventory with at least the objects of one kind. It is called only for kinds in use. */
export function indexed(inventoryWith: (kind: string) => JsonObject): ClusterIndex {
  const indexOf = memoized((kind: string) => {
    const inventory = inventoryWith(kind);
    return {
      versions: memoized((namespace?: string) => versionsFor(inventory, kind, namespace)),
      list: memoized((namespace?: string) => listObjects(inventory, kind, namespace)),
    };
  });
  return {
    get: (kind, name, namespace) => findByName(indexOf(kind).versions(namespace), name),
    list: (kind, namespace) => indexOf(kind).list(namespace),
  };
}

export const clusterIndexOf: (inventory: JsonObject) => ClusterIndex = memoized(
  (inventory: JsonObject) => indexed(() => inventory),
  new WeakMap(),
);
