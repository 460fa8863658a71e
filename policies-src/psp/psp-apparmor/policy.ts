import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { CONTAINER_APPARMOR } from "../../pod-security/profiles";
import { type ExemptParams, checkedContainers } from "../containers";
import { annotationChoice, containerChoice, defaultChoice, denyChoice, isAllowed, podChoice } from "../profile-choice";

interface Params extends ExemptParams {
  /**
   * The allowed profiles: `runtime/default`, which a container has if none is set, `unconfined`, `localhost/<name>`, or
   * `localhost/*` for any on the node. An empty list allows nothing.
   */
  allowedProfiles: string[];
}

const PARAMS: Params = { ...EXEMPT_IMAGES, allowedProfiles: [] };

/**
 * An AppArmor profile limits the files and kernel interfaces that a container can use, even as root. A Pod that is free
 * to choose can pick a weak one, or none.
 *
 * ## Details
 *
 * Without parameters, the policy denies every container.
 *
 * ## Differences from gatekeeper-library
 *
 * `localhost/*` allows any profile on the node. An empty annotation is treated as absent.
 */
export default definePolicy({
  id: "psp-apparmor",
  description: "Every container runs under one of the allowed AppArmor profiles.",
  gatekeeperKind: "K8sPSPAppArmor",
  match: "Pod",
  params: PARAMS,
  check(pod, { params, deny }): void {
    for (const container of checkedContainers(pod, params)) {
      // The kubelet looks for a profile in this order.
      const choice =
        containerChoice(container, "appArmorProfile") ??
        annotationChoice(pod, CONTAINER_APPARMOR + container.name) ??
        podChoice(pod, "appArmorProfile") ??
        defaultChoice(container, "runtime/default");
      if (!isAllowed(choice.profile, params.allowedProfiles)) {
        denyChoice(deny, container, "appArmorProfile", choice, params.allowedProfiles);
      }
    }
  },
});
