import { definePolicy, type KubernetesObject } from "gatewright";
import { groupOf } from "../../validation/object-kinds";
import { fitsRange, rangeAdvice, type ReplicaRange } from "../replica-ranges";
import { isRolloutStep } from "../replica-sets";

interface Params {
  /** The count must lie in one of these. With none, no count is allowed. */
  ranges: ReplicaRange[];
}

const DEFAULTS: Params = { ranges: [] };

/** A custom resource may mean anything by `replicas`. */
type Scalable = KubernetesObject & { spec?: { replicas?: unknown } };

/** What an absent `replicas` means in the built-in kinds. The Scale that `kubectl scale` sends leaves out a zero. */
const IMPLIED_REPLICAS: Record<string, number> = {
  "/ReplicationController": 1,
  "apps/Deployment": 1,
  "apps/ReplicaSet": 1,
  "apps/StatefulSet": 1,
  "autoscaling/Scale": 0,
};

/**
 * Too few replicas turn the loss of one Node into an outage. Too many, often from a typo, fill the
 * cluster.
 *
 * ## Details
 *
 * Without `ranges`, every count is denied. A range needs both of its bounds.
 *
 * ## Differences from gatekeeper-library
 *
 * - A missing `replicas` means 1 in a built-in workload and 0 in a Scale. An object of any other kind that lacks the
 *   field is allowed.
 * - The lower bound does not apply to a Deployment's ReplicaSet.
 */
export default definePolicy({
  id: "replica-limits",
  description: "An object's spec.replicas lies in one of the allowed ranges.",
  gatekeeperKind: "K8sReplicaLimits",
  match: "*",
  params: DEFAULTS,
  check(object, { params, deny }): void {
    const { apiVersion, kind, metadata, spec } = object as Scalable;
    const implied = IMPLIED_REPLICAS[`${groupOf(apiVersion)}/${kind}`];
    const replicas = spec?.replicas ?? implied;
    if (typeof replicas !== "number") {
      if (implied !== undefined) deny("spec.replicas is not a number; write it without quotes", spec, "replicas");
      return;
    }

    const isAllowed = isRolloutStep(kind, metadata)
      ? params.ranges.some(({ max_replicas: max }) => max !== undefined && replicas <= max)
      : fitsRange(params.ranges, replicas, replicas);
    if (!isAllowed) {
      const actual = spec?.replicas === undefined ? `not set, which means ${replicas}` : `${replicas}`;
      deny(`spec.replicas is ${actual}; ${rangeAdvice(params.ranges)}`, spec ?? object, "replicas");
    }
  },
});
