import { definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";

export default definePolicy({
  id: "pss-host-namespaces",
  description: "Baseline: a Pod shares none of the host's network, process and IPC namespaces.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    const { hostNetwork, hostPID, hostIPC } = pod.spec;
    for (const [field, isShared] of Object.entries({ hostNetwork, hostPID, hostIPC })) {
      if (isShared === true)
        context.deny(`the Pod sets ${field} to true, which ${standard} forbids; remove it`, pod.spec, field);
    }
  },
});
