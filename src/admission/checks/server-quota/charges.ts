// Turns objects into what they are charged.
import type { JsonObject } from "../../../support/json";
import { reviewOf } from "../../../kubernetes/review";
import { Cluster } from "../../../kubernetes/cluster";
import { createdPod, withDefaults } from "../../../apiserver/defaults";
import { pluginsFor } from "../../../apiserver/defaults/plugins";
import type { AdmissionContext } from "../../context";
import type { Amounts } from "../../quota/amounts";
import { ephemeralClaims } from "../../quota/replicas";
import { usageOf } from "./object-usage";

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

  constructor(private readonly deploy: AdmissionContext) {
    this.nodes = deploy.after.list("Node");
  }

  /** One object. A Pod comes first, and then the claims of its ephemeral volumes. */
  chargesOf(kind: string, given: JsonObject): Charge[] {
    // A claim that is made from a template gets the default StorageClass like any other.
    const object = kind === "PersistentVolumeClaim" ? pluginsFor(kind, undefined, this.deploy.after)(given) : given;
    const claims = kind === "Pod" ? ephemeralClaims(object) : [];
    return [
      { kind, object, usage: usageOf(kind, this.deploy.after.resourceOf(kind), object), count: 1 },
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
}
