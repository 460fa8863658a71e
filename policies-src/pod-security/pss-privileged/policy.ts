import { allContainers, definePolicy } from "gatewright";
import { checkPrivileged } from "../container-checks";
import { LEVEL_PARAMS, standardOf } from "../levels";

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
