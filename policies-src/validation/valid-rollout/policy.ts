import { definePolicy } from "gatewright";
import { checkDaemonSet } from "./daemon-set";
import { checkDeployment } from "./deployment";

/**
 * A rollout that may neither add a Pod nor take one away could never move. The API server refuses such a strategy, and
 * settings that belong to another type of strategy.
 *
 * ## What it denies
 *
 * An invalid `maxSurge`, `maxUnavailable`, progress deadline or revision history limit.
 */
export default definePolicy({
  id: "valid-rollout",
  description: "The strategy of a Deployment or DaemonSet lets a rollout make progress.",
  match: ["apps/Deployment", "apps/DaemonSet"],
  check(workload, { deny }): void {
    if (workload.kind === "Deployment") checkDeployment(deny, workload);
    else checkDaemonSet(deny, workload);
  },
});
