import { definePolicy } from "gatewright";
import { scheduledContainers } from "../../validation/pod-fields";
import { gpuCount, namesAnyOf, type ResourceParams } from "../requests";
import { NVIDIA_GPU } from "../resource-names";

interface Params extends ResourceParams {
  /** Names of containers that may differ from the rest, such as an injected proxy. */
  exemptContainers: string[];
}

/**
 * GPUs are given to containers, not to Pods. Where the counts differ, the request often sits on the wrong container,
 * and the one that does the work goes short.
 *
 * ## Details
 *
 * A Pod that asks for its GPU in Pod-level `resources` passes this policy. `gpu-pod-level` denies it.
 */
export default definePolicy<"Pod", Params>({
  id: "gpu-mixed-containers",
  description: "All containers of a Pod, init containers included, ask for the same number of GPUs.",
  match: "Pod",
  params: { resources: [NVIDIA_GPU], exemptContainers: [] },
  immutable: true,
  check(pod, { params, deny }): void {
    if (!namesAnyOf(pod.spec, params.resources)) return;
    // This rule accepts a Pod-level GPU. The API server does not, which gpu-pod-level reports.
    if (gpuCount(pod.spec.resources, params.resources) > 0) return;

    const containers = scheduledContainers(pod.spec).filter(({ name }) => !params.exemptContainers.includes(name));
    const highest = Math.max(0, ...containers.map(({ resources }) => gpuCount(resources, params.resources)));
    const largest = containers.find(({ resources }) => gpuCount(resources, params.resources) === highest);
    if (!largest) return;

    for (const container of containers) {
      const count = gpuCount(container.resources, params.resources);
      if (count === highest) continue;
      deny(
        `container "${container.name}" asks for ${count} ${params.resources.join(" or ")} but container "${largest.name}" asks for ${highest}; set the same number in both, or list "${container.name}" in the exemptContainers parameter`,
        container,
        "resources",
      );
    }
  },
});
