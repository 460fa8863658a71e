// Works out what an object is charged against a quota.
import type { JsonObject } from "../../../support/json";
import { reviewOf } from "../../../kubernetes/review";
import { Cluster } from "../../../kubernetes/cluster";
import { createdPod, withDefaults } from "../../../apiserver/defaults";
import { pluginsFor } from "../../../apiserver/defaults/plugins";
import type { AdmissionContext } from "../../context";
import type { Amounts } from "../../quota/amounts";
import { ephemeralClaims } from "../../quota/replicas";
import { usageOf } from "./object-usage";

/** The quota usage of `count` identical objects. */
export interface Charge {
  readonly kind: string;
  readonly object: JsonObject;
  /** The usage of one of the objects. */
  readonly usage: Amounts;
  readonly count: number;
}

const NO_CLUSTER = new Cluster([]);

export function times(charges: readonly Charge[], count: number): Charge[] {
  return charges.map((charge) => ({ ...charge, count: charge.count * count }));
}

export class ChargeCalculator {
  readonly nodes: readonly JsonObject[];

  constructor(private readonly context: AdmissionContext) {
    this.nodes = context.after.list("Node");
  }

  /** The charges for one object. For a Pod, the claims of its ephemeral volumes follow the Pod's own charge. */
  chargesOf(kind: string, given: JsonObject): Charge[] {
    // A claim that is made from a template gets the default StorageClass like any other.
    const object = kind === "PersistentVolumeClaim" ? pluginsFor(kind, undefined, this.context.after)(given) : given;
    const claims = kind === "Pod" ? ephemeralClaims(object) : [];
    return [
      { kind, object, usage: usageOf(kind, this.context.after.resourceOf(kind), object), count: 1 },
      ...claims.flatMap(({ claim }) => this.chargesOf("PersistentVolumeClaim", claim)),
    ];
  }

  /** The Pod of an existing workload, or an existing Pod. LimitRange defaults are not applied to the latter. */
  storedPodOf(object: JsonObject, namespace: string): JsonObject {
    const review = reviewOf(object);
    if (!review) return object;
    const mutated = review.kind === "Pod" ? undefined : this.context.mutatedPodOf?.(object);
    if (mutated) return mutated;
    const cluster = review.kind === "Pod" ? NO_CLUSTER : this.context.before;
    const { profile } = this.context;
    const pod = createdPod(review.kind, withDefaults(review, namespace, cluster, profile), namespace, cluster, profile);
    return review.kind === "Pod" ? { ...pod, status: object.status ?? null } : (pod ?? {});
  }
}
