import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkPrivileged } from "../../pod-security/container-checks";
import { checkedContainers } from "../containers";
import { THIS_POLICY } from "../wording";

/**
 * A privileged container has every capability and all of the node's devices, so whoever controls it controls the node.
 */
export default definePolicy({
  id: "psp-privileged",
  description: "No container is privileged.",
  gatekeeperKind: "K8sPSPPrivilegedContainer",
  match: "Pod",
  immutable: true,
  params: EXEMPT_IMAGES,
  check(pod, { params, deny }): void {
    checkPrivileged(deny, checkedContainers(pod, params), THIS_POLICY);
  },
});
