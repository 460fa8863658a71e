// Turns objects into what they are charged.
import { compareCodePoints, type JsonObject, stringAt } from "../../json";
import { objectAt, reviewOf } from "../../kubernetes/review";
import { Cluster } from "../cluster";
import { memoized } from "../collections";
import { createdPod, withDefaults } from "../defaults";
import type { Deploy } from "../deploy";
import type { Amounts } from "./amounts";
import { ephemeralClaims } from "./replicas";
import { storageClassOf, usageOf } from "./usage";

/** Some like objects. */
export interface Charge {
  readonly kind: string;
  readonly object: JsonObject;
  /** Of one of them. */
  readonly usage: Amounts;
  readonly count: number;
}

const NO_CLUSTER = new Cluster([]);

export function times(charges: readonly Charge[], count: number): Charge[] {
  return charges.map((charge) => ({ ...charge, count: charge.count * count }));
}

export class Meter {
  readonly nodes: readonly JsonObject[];
  private readonly defaultStorageClass: string | undefined;
  private readonly resourceOf = memoized((kind: string) => this.deploy.after.resourceOf(kind));

  constructor(private readonly deploy: Deploy) {
    this.nodes = deploy.after.list("Node");
    this.defaultStorageClass = defaultStorageClassOf(deploy.after);
  }

  /** One object. A Pod comes first, and then the claims of its ephemeral volumes. */
  chargesOf(kind: string, given: JsonObject): Charge[] {
    const object = kind === "PersistentVolumeClaim" ? this.withStorageClass(given) : given;
    const claims = kind === "Pod" ? ephemeralClaims(object) : [];
    return [
      { kind, object, usage: usageOf(kind, this.resourceOf(kind), object), count: 1 },
      ...claims.flatMap(({ claim }) => this.chargesOf("PersistentVolumeClaim", claim)),
    ];
  }

  /** The Pod of a stored workload, or a stored Pod, which a LimitRange no longer changes. */
  storedPodOf(object: JsonObject, namespace: string): JsonObject {
    const review = reviewOf(object);
    if (!review) return object;
    const cluster = review.kind === "Pod" ? NO_CLUSTER : this.deploy.before;
    const pod = createdPod(review.kind, withDefaults(review, namespace, cluster), namespace, cluster);
    return review.kind === "Pod" ? { ...pod, status: object.status ?? null } : (pod ?? {});
  }

  private withStorageClass(claim: JsonObject): JsonObject {
    const storageClassName = storageClassOf(claim) ?? this.defaultStorageClass ?? null;
    return { ...claim, spec: { ...objectAt(claim, "spec"), storageClassName } };
  }
}

/** The newest, if there are several. One that is yet to be created is newer than any other. */
function defaultStorageClassOf(cluster: Cluster): string | undefined {
  const isDefault = (storageClass: JsonObject): boolean =>
    ["storageclass.kubernetes.io", "storageclass.beta.kubernetes.io"].some(
      (domain) => stringAt(storageClass, "metadata", "annotations", `${domain}/is-default-class`) === "true",
    );
  const createdAt = (storageClass: JsonObject): string =>
    stringAt(storageClass, "metadata", "creationTimestamp") ?? "9999";
  const defaults = cluster.list("storage.k8s.io/StorageClass").filter(isDefault);
  return stringAt(defaults.sort((a, b) => compareCodePoints(createdAt(b), createdAt(a)))[0], "metadata", "name");
}
