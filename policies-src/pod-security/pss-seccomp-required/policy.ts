import { allContainers, definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf, windowsExemptSince } from "../levels";

/**
 * Unless the kubelet is set up otherwise, a container that names no profile runs with no filter on its system calls.
 * Each rarely used call is more kernel code to attack.
 *
 * ## Versions
 *
 * The control applies from v1.19. From v1.25, it does not apply to a Pod with `spec.os.name: windows`.
 */
export default definePolicy({
  id: "pss-seccomp-required",
  description: "Restricted, from v1.19: every container has a seccomp profile.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "restricted", since: 19, until: windowsExemptSince(pod) });
    if (standard === undefined) return;

    // pss-seccomp reports a profile of the wrong type.
    if (pod.spec.securityContext?.seccompProfile) return;
    for (const container of allContainers(pod)) {
      if (container.securityContext?.seccompProfile) continue;
      context.deny(
        `container "${container.name}" lacks securityContext.seccompProfile, which ${standard} requires; set its type to RuntimeDefault on the Pod or the container`,
        container,
        "securityContext",
      );
    }
  },
});
