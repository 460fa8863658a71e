import { allContainers, definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";

export default definePolicy({
  id: "pss-privileged",
  description: "Baseline: no container is privileged.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    for (const { name, securityContext } of allContainers(pod)) {
      if (securityContext?.privileged !== true) continue;
      context.deny(
        `container "${name}" sets securityContext.privileged to true, which ${standard} forbids; remove it`,
        securityContext,
        "privileged",
      );
    }
  },
});
