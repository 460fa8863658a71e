import { allContainers, definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";

export default definePolicy({
  id: "pss-proc-mount",
  description: "Baseline: /proc keeps its default masks, in a user namespace too.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    for (const { name, securityContext } of allContainers(pod)) {
      const procMount = securityContext?.procMount ?? "Default";
      if (procMount === "Default") continue;
      context.deny(
        `container "${name}" sets securityContext.procMount to "${procMount}", which ${standard} forbids; remove it`,
        securityContext,
        "procMount",
      );
    }
  },
});
