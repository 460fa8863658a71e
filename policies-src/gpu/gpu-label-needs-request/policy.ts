import { definePolicy } from "gatewright";
import { namespaceOf } from "../../metadata/identity";
import { scheduledContainers } from "../../validation/pod-fields";
import { asksForAnyGpu } from "../requests";
import { NVIDIA_GPU } from "../resource-names";
import { GPU_LABEL, isGpuEnabled } from "../site";

/**
 * A Pod that is marked as GPU work but asks for none is given no GPU of its own. It fails at start, or runs on the CPU
 * without anyone noticing.
 */
export default definePolicy({
  id: "gpu-label-needs-request",
  description: "A Pod labelled gpu-enabled=true, or in a namespace so labelled, asks for a GPU.",
  match: "Pod",
  check(pod, { cluster, request, workload, deny }): void {
    if (scheduledContainers(pod.spec).some(asksForAnyGpu)) return;

    // An existing Pod cannot gain a GPU, so its update is denied only if it adds the label.
    const existing = workload.kind === "Pod" && request.operation === "UPDATE";
    const namespace = namespaceOf(pod.metadata);
    if (isGpuEnabled(pod.metadata)) {
      if (existing && isGpuEnabled(request.oldObject?.metadata)) return;
      deny(
        `the Pod is labelled ${GPU_LABEL}=true but no container asks for a GPU; add ${NVIDIA_GPU} to a container's resources.limits, or remove the label`,
        pod.metadata.labels,
        GPU_LABEL,
      );
    } else if (!existing && isGpuEnabled(cluster.get("Namespace", namespace)?.metadata)) {
      deny(
        `namespace "${namespace}" is labelled ${GPU_LABEL}=true but no container asks for a GPU; add ${NVIDIA_GPU} to a container's resources.limits, or use another namespace`,
        pod.spec,
        "containers",
      );
    }
  },
});
