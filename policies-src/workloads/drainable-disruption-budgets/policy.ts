import { definePolicy, type Kinds, matchesSelector, resolveIntOrPercent } from "gatewright";
import { namespaceOf } from "../../metadata/identity";
import type { Deny } from "../../validation/field-checks";
import { isZeroPods } from "../../validation/pod-counts";
import { isRolloutStep } from "../replica-sets";

const KINDS = [
  "policy/PodDisruptionBudget",
  "apps/Deployment",
  "apps/ReplicaSet",
  "apps/StatefulSet",
  "ReplicationController",
] as const;

type Budget = Kinds["policy/PodDisruptionBudget"];
type Replicated = Exclude<Kinds[(typeof KINDS)[number]], Budget>;

/**
 * A PodDisruptionBudget that allows no eviction makes every drain of a Node hang. Upgrades and scale-downs of the whole
 * cluster then wait for one team's manifest.
 *
 * ## Differences from gatekeeper-library
 *
 * **A workload of a custom kind is not checked.** Otherwise, a budget is read as Kubernetes reads it:
 *
 * - Its whole selector, including `matchExpressions`, is matched against the labels of the Pod template.
 * - A percentage is rounded up, so `minAvailable: 67%` of 3 replicas allows no eviction.
 * - `maxUnavailable: 0%` and `minAvailable: 100%` are always denied.
 * - A workload with zero replicas has nothing to evict, and is allowed.
 * - A Deployment's ReplicaSet is not checked, because the Deployment is.
 */
export default definePolicy({
  id: "drainable-disruption-budgets",
  description: "A PodDisruptionBudget lets at least one Pod of each workload be evicted.",
  gatekeeperKind: "K8sPodDisruptionBudget",
  match: KINDS,
  check(object, { cluster, deny }): void {
    if (object.kind === "PodDisruptionBudget") {
      checkBudget(deny, object);
    } else if (!isRolloutStep(object.kind, object.metadata)) {
      checkWorkload(deny, object, cluster.list("policy/PodDisruptionBudget", namespaceOf(object.metadata)));
    }
  },
});

/** Denies the settings that block evictions whatever the number of Pods. */
function checkBudget(deny: Deny, { spec }: Budget): void {
  if (spec?.maxUnavailable !== undefined && isZeroPods(spec.maxUnavailable)) {
    deny(
      `spec.maxUnavailable is ${spec.maxUnavailable}, so no Pod can ever be evicted; raise it`,
      spec,
      "maxUnavailable",
    );
  }
  if (spec?.minAvailable === "100%") {
    deny("spec.minAvailable is 100%, so no Pod can ever be evicted; lower it", spec, "minAvailable");
  }
}

function checkWorkload(deny: Deny, { spec }: Replicated, budgets: Budget[]): void {
  const replicas = spec?.replicas ?? 1;
  if (replicas === 0) return;

  for (const budget of budgets) {
    const { selector, minAvailable, maxUnavailable } = budget.spec ?? {};
    // A budget without a selector covers no Pod.
    if (!selector || !matchesSelector(selector, spec?.template?.metadata?.labels)) continue;

    const name = `PodDisruptionBudget "${budget.metadata.name ?? ""}"`;
    if (maxUnavailable !== undefined && isZeroPods(maxUnavailable)) {
      deny(
        `${name} lets none of these Pods be evicted, as its maxUnavailable is ${maxUnavailable}; raise that`,
        spec,
        "template",
      );
    }
    if (minAvailable !== undefined && (resolveIntOrPercent(minAvailable, replicas, "up") ?? 0) >= replicas) {
      deny(
        `spec.replicas is ${replicas} and ${name} has minAvailable ${minAvailable}, so no Pod can be evicted; add replicas, or lower minAvailable`,
        spec,
        "replicas",
      );
    }
  }
}
