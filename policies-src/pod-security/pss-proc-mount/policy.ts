import { allContainers, definePolicy } from "gatewright";
import { isEnabled } from "../../validation/feature-gates";
import { checkProcMount } from "../container-checks";
import { LEVEL_PARAMS, standardOf, userNamespaceExemptSince } from "../levels";

/**
 * The runtime hides the parts of /proc that reveal the kernel's memory, and makes those that change its settings
 * read-only. Unmasked, they are a way out of the container.
 *
 * ## Versions
 *
 * From v1.35, only the restricted level has this control for a Pod with `hostUsers: false`. Under `where: everywhere`,
 * the policy denies such a Pod all the same.
 */
export default definePolicy({
  id: "pss-proc-mount",
  description: "Baseline: /proc keeps its default masks, in a user namespace too.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const { params, server } = context;
    // An older server resets the field before its own Pod Security reads it.
    if (params.where !== "everywhere" && !isEnabled(server, "ProcMountType")) return;
    const until = userNamespaceExemptSince(pod, server);
    const standard =
      standardOf(pod, context, { level: "baseline", until }) ??
      (until === undefined ? undefined : standardOf(pod, context, { level: "restricted" }));
    if (standard === undefined) return;

    checkProcMount(context.deny, allContainers(pod), standard);
  },
});
