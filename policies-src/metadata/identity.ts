// The identity of a namespaced object among others of its kind.
import type { ObjectMeta } from "gatewright";

export function namespaceOf(metadata: ObjectMeta): string {
  const namespace = metadata.namespace ?? "";
  return namespace === "" ? "default" : namespace;
}

/** "namespace/name". */
export function qualifiedName(metadata: ObjectMeta): string {
  return `${namespaceOf(metadata)}/${metadata.name ?? ""}`;
}

/** A lookup also finds the object that is being checked, or the version of it that an update replaces. */
export function isSameObject(one: ObjectMeta, other: ObjectMeta): boolean {
  return qualifiedName(one) === qualifiedName(other);
}
