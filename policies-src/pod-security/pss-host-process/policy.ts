import { definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";
import { securityContexts } from "../security-contexts";

export default definePolicy({
  id: "pss-host-process",
  description: "Baseline: no container is a Windows host process.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    for (const { owner, securityContext } of securityContexts(pod)) {
      if (securityContext?.windowsOptions?.hostProcess !== true) continue;
      context.deny(
        `${owner} sets securityContext.windowsOptions.hostProcess to true, which ${standard} forbids; remove it`,
        securityContext.windowsOptions,
        "hostProcess",
      );
    }
  },
});
