import { allContainers, definePolicy } from "gatewright";
import { BASELINE_CAPABILITIES } from "../capabilities";
import { LEVEL_PARAMS, standardOf, windowsExemptSince } from "../levels";

/**
 * A runtime grants about a dozen capabilities by default, and most programs need none. Whoever takes over the process
 * can use them all, to forge packets or override file permissions.
 *
 * ## Versions
 *
 * The control applies from v1.22. From v1.25, it does not apply to a Pod with `spec.os.name: windows`.
 */
export default definePolicy({
  id: "pss-drop-capabilities",
  description: "Restricted, from v1.22: a container drops ALL capabilities, and adds back only NET_BIND_SERVICE.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "restricted", since: 22, until: windowsExemptSince(pod) });
    if (standard === undefined) return;

    for (const container of allContainers(pod)) {
      const { name, securityContext } = container;
      const capabilities = securityContext?.capabilities;
      if (!(capabilities?.drop ?? []).includes("ALL")) {
        context.deny(
          `container "${name}" does not drop "ALL" capabilities, which ${standard} requires; set securityContext.capabilities.drop to ["ALL"]`,
          capabilities ?? securityContext ?? container,
          "drop",
        );
      }
      const added = capabilities?.add ?? [];
      for (const [index, capability] of added.entries()) {
        // pss-capabilities reports those that even the baseline level forbids.
        if (capability === "NET_BIND_SERVICE" || !BASELINE_CAPABILITIES.includes(capability)) continue;
        context.deny(
          `container "${name}" has "${capability}" in securityContext.capabilities.add, which ${standard} forbids; add only NET_BIND_SERVICE`,
          added,
          index,
        );
      }
    }
  },
});
