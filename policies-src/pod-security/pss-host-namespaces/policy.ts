import { definePolicy } from "gatewright";
import { checkHostNamespaces } from "../host";
import { LEVEL_PARAMS, standardOf } from "../levels";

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
