import { definePolicy } from "gatewright";
import { checkSeccomp, SECCOMP_PARAMS } from "../seccomp";

/**
 * A seccomp profile blocks the system calls that programs seldom need and kernel exploits often do. By default a
 * container has none.
 *
 * ## Details
 *
 * Without parameters, the policy denies every container.
 *
 * ## Differences from gatekeeper-library
 *
 * - `allowedProfiles` also accepts the spellings that annotations use.
 * - `allowedLocalhostFiles: ["*"]` takes effect only if `allowedProfiles` lists `Localhost`. In gatekeeper-library,
 *   this holds for the CEL but not for the Rego.
 */
export default definePolicy({
  id: "psp-seccomp",
  description: "Every container has an allowed seccomp profile, set by a securityContext.",
  gatekeeperKind: "K8sPSPSeccompV2",
  match: "Pod",
  params: SECCOMP_PARAMS,
  check(pod, { params, deny }): void {
    checkSeccomp(deny, pod, params);
  },
});
