import { definePolicy } from "gatewright";
import { checkHostProcess } from "../container-checks";
import { LEVEL_PARAMS, standardOf } from "../levels";
import { securityContexts } from "../security-contexts";

/**
 * A host process container runs directly on the Windows node, with access to its files, network and services. It is the
 * counterpart of a privileged container on Linux.
 */
export default definePolicy({
  id: "pss-host-process",
  description: "Baseline: no container is a Windows host process.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    checkHostProcess(context.deny, securityContexts(pod), standard);
  },
});
