import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkProcMount } from "../../pod-security/container-checks";
import { type ExemptParams, checkedContainers } from "../containers";
import { THIS_POLICY } from "../wording";

interface Params extends ExemptParams {
  /** `Default` allows only the masked /proc, and `Unmasked` allows both kinds. */
  procMount: "Default" | "Unmasked";
}

const PARAMS: Params = { ...EXEMPT_IMAGES, procMount: "Default" };

/**
 * The runtime hides the parts of /proc that expose the kernel's memory and settings. An unmasked /proc hands them to
 * the container.
 */
export default definePolicy({
  id: "psp-proc-mount",
  description: "/proc keeps its default masks, unless the parameters allow otherwise.",
  gatekeeperKind: "K8sPSPProcMount",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    if (params.procMount !== "Unmasked") checkProcMount(deny, checkedContainers(pod, params), THIS_POLICY);
  },
});
