import { definePolicy } from "gatewright";
import { checkHostNamespaces } from "../host";
import { LEVEL_PARAMS, standardOf } from "../levels";

/**
 * In the host's namespaces a Pod can see the node's processes, traffic and shared memory. It also reaches services that
 * listen only on the node's loopback address.
 *
 * ## What it denies
 *
 * Setting `hostNetwork`, `hostPID` or `hostIPC` to true.
 */
export default definePolicy({
  id: "pss-host-namespaces",
  description: "Baseline: a Pod shares none of the host's network, process and IPC namespaces.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    checkHostNamespaces(context.deny, pod.spec, ["hostNetwork", "hostPID", "hostIPC"], standard);
  },
});
