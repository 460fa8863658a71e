import type { ObjectMeta } from "gatewright";

/** A Deployment moves its ReplicaSets through every size from zero up as it rolls out, so they have no minimum. */
export function isRolloutStep(kind: string, { ownerReferences = [] }: ObjectMeta): boolean {
  return kind === "ReplicaSet" && ownerReferences.some(({ controller }) => controller === true);
}
