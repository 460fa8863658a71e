import { allContainers, definePolicy } from "gatewright";
import { checkHandlerHosts } from "../container-checks";
import { LEVEL_PARAMS, standardOf } from "../levels";

/**
 * The kubelet sends probes and hooks from the node's network. One that names a host makes the kubelet call addresses
 * that the Pod itself may not reach.
 *
 * ## What it denies
 *
 * Any `host` in a probe or lifecycle hook, even `127.0.0.1`.
 */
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
