import { allContainers, definePolicy } from "gatewright";
import { checkProcMount } from "../container-checks";
import { LEVEL_PARAMS, standardOf } from "../levels";

/**
 * The runtime hides the parts of /proc that reveal the kernel's memory, and makes those that change its settings
 * read-only. Unmasked, they are a way out of the container.
 */
export default definePolicy({
  id: "pss-proc-mount",
  description: "Baseline: /proc keeps its default masks, in a user namespace too.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    checkProcMount(context.deny, allContainers(pod), standard);
  },
});
