// Which StorageClass a claim gets.
import type { Kinds, ObjectMeta } from "gatewright";

export interface Claim {
  metadata?: ObjectMeta;
  spec?: { storageClassName?: string };
}

const DEFAULT_MARKS = [
  "storageclass.kubernetes.io/is-default-class",
  "storageclass.beta.kubernetes.io/is-default-class",
];

/** Kubernetes still honours the annotation that came before the field, and prefers it. */
export function classOf({ metadata, spec }: Claim): string | undefined {
  return metadata?.annotations?.["volume.beta.kubernetes.io/storage-class"] ?? spec?.storageClassName;
}

/** The class that the API server writes into a PersistentVolumeClaim that has none: the newest of the defaults. */
export function defaultClassName(classes: Kinds["storage.k8s.io/StorageClass"][]): string | undefined {
  const defaults = classes
    .map(({ metadata }) => metadata)
    .filter(({ annotations }) => DEFAULT_MARKS.some((mark) => annotations?.[mark] === "true"));
  return defaults.find((one) => defaults.every((other) => createdAt(other) <= createdAt(one)))?.name;
}

/** A class with no timestamp is yet to be created, and "new" sorts after every date. */
function createdAt({ creationTimestamp = "new" }: ObjectMeta): string {
  return creationTimestamp;
}
