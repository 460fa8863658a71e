import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkHostProcess } from "../../pod-security/container-checks";
import { securityContexts } from "../../pod-security/security-contexts";
import { checkedContainers } from "../containers";
import { THIS_POLICY } from "../wording";

/**
 * A host process runs directly on a Windows node, with its files and network. It is the Windows counterpart of a
 * privileged container.
 */
export default definePolicy({
  id: "psp-host-process",
  description: "Neither the Pod nor a container asks to be a Windows host process.",
  gatekeeperKind: "K8sPSPHostProcess",
  match: "Pod",
  immutable: true,
  params: EXEMPT_IMAGES,
  check(pod, { params, deny }): void {
    checkHostProcess(deny, securityContexts(pod, checkedContainers(pod, params)), THIS_POLICY);
  },
});
