import { allContainers, definePolicy } from "gatewright";
import { checkHandlerHosts } from "../container-checks";
import { LEVEL_PARAMS, standardOf } from "../levels";

export default definePolicy({
  id: "pss-host-probes",
  description: "Baseline, from v1.34: no probe or lifecycle hook names a host.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline", since: 34 });
    if (standard === undefined) return;

    checkHandlerHosts(context.deny, allContainers(pod), standard);
  },
});
