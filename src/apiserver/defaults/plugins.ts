// What the mutating admission plugins add to a new object, beyond the defaults of its fields.
import { compareCodePoints, type JsonObject, stringAt, valueAt } from "../../support/json";
import type { Cluster } from "../../kubernetes/cluster";
import { at, type Edit, filling, including, inTurn } from "./edits";
import { withDataSources } from "./objects";
import { podPlugins } from "./pod-plugins";

export function pluginsFor(kind: string, namespace: string | undefined, cluster: Cluster): Edit {
  switch (kind) {
    case "Pod":
      return podPlugins(namespace, cluster);
    case "PersistentVolume":
      return protection("pv");
    case "PersistentVolumeClaim":
      return inTurn(protection("pvc"), at("spec", withDataSources), (claim) =>
        withDefaultClass(claim, STORAGE_CLASS, cluster),
      );
    case "storage.k8s.io/VolumeAttributesClass":
      return protection("vac");
    case "networking.k8s.io/Ingress":
      return (ingress) => withDefaultClass(ingress, INGRESS_CLASS, cluster);
    default:
      return (object) => object;
  }
}

function protection(what: string): Edit {
  return at("metadata", including("finalizers", `kubernetes.io/${what}-protection`));
}

interface ClassKind {
  readonly kind: string;
  /** The field of `spec` that names a class. */
  readonly field: string;
  /** The annotation that named a class before there was a field. */
  readonly olderName: string;
  /** The annotations that make a class the default. */
  readonly marks: readonly string[];
}

const STORAGE_CLASS: ClassKind = {
  kind: "storage.k8s.io/StorageClass",
  field: "storageClassName",
  olderName: "volume.beta.kubernetes.io/storage-class",
  marks: ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"],
};

const INGRESS_CLASS: ClassKind = {
  kind: "networking.k8s.io/IngressClass",
  field: "ingressClassName",
  olderName: "kubernetes.io/ingress.class",
  marks: ["ingressclass.kubernetes.io/is-default-class"],
};

/** If several classes are marked as the default, the newest is used, and then the first by name. */
function withDefaultClass(
  object: JsonObject,
  { kind, field, olderName, marks }: ClassKind,
  cluster: Cluster,
): JsonObject {
  if (valueAt(object, "metadata", "annotations", olderName) !== undefined) return object;
  // A class with no timestamp is yet to be created, and "new" sorts after every date.
  const createdAt = (one: JsonObject): string => stringAt(one, "metadata", "creationTimestamp") ?? "new";
  const [newest] = cluster
    .list(kind)
    .filter((one) => marks.some((mark) => stringAt(one, "metadata", "annotations", mark) === "true"))
    .sort((a, b) => compareCodePoints(createdAt(b), createdAt(a)));
  return at("spec", filling({ [field]: stringAt(newest, "metadata", "name") }))(object);
}
