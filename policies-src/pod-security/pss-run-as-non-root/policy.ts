import { allContainers, definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf, userNamespaceExemptSince } from "../levels";
import { securityContexts } from "../security-contexts";

/**
 * Many images run as root unless told otherwise, and root in a container is one flaw away from root on the node. With
 * runAsNonRoot, the kubelet refuses to start such a container.
 *
 * ## What it denies
 *
 * `runAsNonRoot: false` anywhere, and a container for which neither it nor the Pod sets the field.
 *
 * ## Versions
 *
 * From v1.35, a Pod with `hostUsers: false` is exempt.
 */
export default definePolicy({
  id: "pss-run-as-non-root",
  description: "Restricted: every container has runAsNonRoot, in a user namespace too.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const until = userNamespaceExemptSince(pod, context.server);
    const standard = standardOf(pod, context, { level: "restricted", until });
    if (standard === undefined) return;

    for (const { owner, securityContext } of securityContexts(pod)) {
      if (securityContext?.runAsNonRoot !== false) continue;
      context.deny(
        `${owner} sets securityContext.runAsNonRoot to false, which ${standard} forbids; set it to true`,
        securityContext,
        "runAsNonRoot",
      );
    }

    if (pod.spec.securityContext?.runAsNonRoot !== undefined) return;
    for (const container of allContainers(pod)) {
      if (container.securityContext?.runAsNonRoot !== undefined) continue;
      context.deny(
        `container "${container.name}" lacks securityContext.runAsNonRoot, which ${standard} requires; set it to true on the Pod or the container`,
        container,
        "securityContext",
      );
    }
  },
});
