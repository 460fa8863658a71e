import { allContainers, definePolicy } from "gatewright";
import { checkPrivilegeEscalation } from "../container-checks";
import { LEVEL_PARAMS, standardOf, windowsExemptSince } from "../levels";

/**
 * Unless it is turned off, a process can gain privileges by running a setuid program from the image. That undoes
 * running as a user other than root.
 *
 * ## What it denies
 *
 * A container whose `allowPrivilegeEscalation` is unset or true.
 *
 * ## Versions
 *
 * The control applies from v1.8. From v1.25, it does not apply to a Pod with `spec.os.name: windows`.
 */
export default definePolicy({
  id: "pss-privilege-escalation",
  description: "Restricted, from v1.8: every container turns privilege escalation off.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "restricted", since: 8, until: windowsExemptSince(pod) });
    if (standard === undefined) return;

    checkPrivilegeEscalation(context.deny, allContainers(pod), standard);
  },
});
