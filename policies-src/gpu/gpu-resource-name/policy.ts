import { allContainers, definePolicy } from "gatewright";
import { isQualified, RESOURCE_FIELDS } from "../../validation/resources";
import { meansGpu, NVIDIA_GPU } from "../resource-names";

/**
 * A device plugin offers its GPUs under its vendor's domain. The API server refuses any other form of name, in words
 * that do not say which one to use.
 */
export default definePolicy({
  id: "gpu-resource-name",
  description: "A GPU is asked for by a qualified name such as nvidia.com/gpu. The API server refuses a bare gpu.",
  match: "Pod",
  immutable: true,
  check(pod, { deny }): void {
    for (const container of allContainers(pod)) {
      for (const field of RESOURCE_FIELDS) {
        const quantities = container.resources?.[field] ?? {};
        for (const name of Object.keys(quantities)) {
          if (!meansGpu(name) || isQualified(name)) continue;
          deny(
            `container "${container.name}" asks for "${name}", which is not a valid resource name; write the vendor's name, such as ${NVIDIA_GPU}, in both limits and requests`,
            quantities,
            name,
          );
        }
      }
    }
  },
});
