import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkHandlerHosts } from "../../pod-security/container-checks";
import { checkedContainers } from "../containers";
import { THIS_POLICY } from "../wording";

/**
 * The kubelet sends probes and hooks from the node's network. One that names a host reaches addresses that are closed
 * to the Pod, such as the node's own services.
 */
export default definePolicy({
  id: "psp-host-probes",
  description: "No probe or lifecycle hook names a host.",
  gatekeeperKind: "K8sPSPHostProbesLifecycle",
  match: "Pod",
  immutable: true,
  params: EXEMPT_IMAGES,
  check(pod, { params, deny }): void {
    checkHandlerHosts(deny, checkedContainers(pod, params), THIS_POLICY);
  },
});
