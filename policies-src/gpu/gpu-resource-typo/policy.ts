import { allContainers, definePolicy } from "gatewright";
import { isQualified, RESOURCE_FIELDS } from "../../validation/resources";
import { isNearMiss, NVIDIA_GPU } from "../resource-names";

interface Params {
  /** Resource names that look like a misspelled nvidia.com/gpu, but that your Nodes do offer. */
  allowedNames: string[];
}

/**
 * Any name with a domain is a valid resource, so a misspelt one passes validation. No Node offers it, and the Pod waits
 * forever while GPUs stand idle.
 *
 * ## What it denies
 *
 * A valid resource name that is nearly `nvidia.com/gpu`, such as `nvidia.com/gpus`.
 */
export default definePolicy<"Pod", Params>({
  id: "gpu-resource-typo",
  description: "No near miss of nvidia.com/gpu. The API server accepts one, and the Pod then stays Pending.",
  match: "Pod",
  params: { allowedNames: [] },
  immutable: true,
  check(pod, { params, deny }): void {
    for (const container of allContainers(pod)) {
      for (const field of RESOURCE_FIELDS) {
        const quantities = container.resources?.[field] ?? {};
        for (const name of Object.keys(quantities)) {
          if (!isNearMiss(name) || !isQualified(name) || params.allowedNames.includes(name)) continue;
          deny(
            `container "${container.name}" asks for "${name}", and will stay Pending unless a Node offers that very name; write ${NVIDIA_GPU}`,
            quantities,
            name,
          );
        }
      }
    }
  },
});
