import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkPrivilegeEscalation } from "../../pod-security/container-checks";
import { checkedContainers } from "../containers";
import { THIS_POLICY } from "../wording";

/**
 * Unless escalation is turned off, a setuid program in the image can make an ordinary process root. Kubernetes leaves
 * it on by default.
 */
export default definePolicy({
  id: "psp-privilege-escalation",
  description: "Every container turns privilege escalation off.",
  gatekeeperKind: "K8sPSPAllowPrivilegeEscalationContainer",
  match: "Pod",
  immutable: true,
  params: EXEMPT_IMAGES,
  check(pod, { params, deny }): void {
    checkPrivilegeEscalation(deny, checkedContainers(pod, params), THIS_POLICY);
  },
});
