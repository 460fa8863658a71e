import { definePolicy } from "gatewright";
import { checkDaemonSet } from "./daemon-set";
import { checkDeployment } from "./deployment";

export default definePolicy({
  id: "valid-rollout",
  description: "The strategy of a Deployment or DaemonSet lets a rollout make progress.",
  match: ["apps/Deployment", "apps/DaemonSet"],
  check(workload, { deny }): void {
    if (workload.kind === "Deployment") checkDeployment(deny, workload);
    else checkDaemonSet(deny, workload);
  },
});
