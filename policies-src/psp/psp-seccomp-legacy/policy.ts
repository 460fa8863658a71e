import { definePolicy } from "gatewright";
import { CONTAINER_SECCOMP, POD_SECCOMP } from "../../pod-security/profiles";
import { annotationChoice } from "../profile-choice";
import { checkSeccomp, SECCOMP_PARAMS } from "../seccomp";

/**
 * Without a seccomp profile, a container can make every system call. This policy trusts the old seccomp
 * annotations, although Kubernetes has ignored them since v1.27, so prefer `psp-seccomp`.
 *
 * ## Details
 *
 * Without parameters, the policy denies every container.
 *
 * ## Differences from gatekeeper-library
 *
 * `RuntimeDefault`, `runtime/default` and `docker/default` always name the same profile.
 */
export default definePolicy({
  id: "psp-seccomp-legacy",
  description: "Every container has an allowed seccomp profile, set by a securityContext or else by an annotation.",
  gatekeeperKind: "K8sPSPSeccomp",
  match: "Pod",
  params: SECCOMP_PARAMS,
  check(pod, { params, deny }): void {
    checkSeccomp(
      deny,
      pod,
      params,
      ({ name }) => annotationChoice(pod, CONTAINER_SECCOMP + name) ?? annotationChoice(pod, POD_SECCOMP),
    );
  },
});
