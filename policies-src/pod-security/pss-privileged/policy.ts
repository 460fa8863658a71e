import { allContainers, definePolicy } from "gatewright";
import { checkPrivileged } from "../container-checks";
import { LEVEL_PARAMS, standardOf } from "../levels";

/**
 * A privileged container has every capability and all of the node's devices, and no seccomp or AppArmor confinement.
 * Whoever controls it is root on the node.
 */
export default definePolicy({
  id: "pss-privileged",
  description: "Baseline: no container is privileged.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    checkPrivileged(context.deny, allContainers(pod), standard);
  },
});
