import { definePolicy } from "gatewright";
import { isEnabled } from "../../validation/feature-gates";
import { RESOURCE_FIELDS } from "../../validation/resources";
import { meansGpu } from "../resource-names";

/**
 * Devices are given to containers, so a Pod cannot hold a GPU for all of them to share. The API server refuses the Pod.
 */
export default definePolicy({
  id: "gpu-pod-level",
  description: "No GPU in Pod-level resources, where the API server takes only cpu, memory and huge pages.",
  match: "Pod",
  immutable: true,
  check(pod, { deny, server }): void {
    if (!isEnabled(server, "PodLevelResources")) return;
    for (const field of RESOURCE_FIELDS) {
      const quantities = pod.spec.resources?.[field] ?? {};
      for (const name of Object.keys(quantities).filter(meansGpu)) {
        deny(
          `Pod-level resources.${field} takes only cpu, memory and huge pages; remove ${name} from it and ask for the GPU in the containers`,
          quantities,
          name,
        );
      }
    }
  },
});
