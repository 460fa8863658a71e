import { definePolicy, type Kinds, matchesSelector, resolveIntOrPercent } from "gatewright";
import { namespaceOf } from "../../metadata/identity";
import type { Deny } from "../../validation/field-checks";
import { isNoPods } from "../../validation/pod-counts";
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

/** For what blocks evictions however many Pods there are. */
function checkBudget(deny: Deny, { spec }: Budget): void {
  if (spec?.maxUnavailable !== undefined && isNoPods(spec.maxUnavailable)) {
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
    if (maxUnavailable !== undefined && isNoPods(maxUnavailable)) {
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
