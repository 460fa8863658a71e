import { definePolicy } from "gatewright";
import { namespaceOf } from "../../metadata/identity";
import { scheduledContainers } from "../../validation/pod-fields";
import { asksForAnyGpu } from "../requests";
import { GPU_LABEL, isGpuEnabled } from "../site";

/** Kubernetes lets any namespace ask for GPUs. The label keeps them for the namespaces that were granted them. */
export default definePolicy({
  id: "gpu-namespace-enabled",
  description: "A GPU Pod runs in a namespace labelled gpu-enabled=true. A namespace that is not known is not checked.",
  match: "Pod",
  immutable: true,
  check(pod, { cluster, deny }): void {
    const name = namespaceOf(pod.metadata);
    const namespace = cluster.get("Namespace", name);
    if (!namespace || isGpuEnabled(namespace.metadata)) return;

    const container = scheduledContainers(pod.spec).find(asksForAnyGpu);
    if (!container) return;
    deny(
      `container "${container.name}" asks for a GPU but namespace "${name}" is not labelled ${GPU_LABEL}=true; label the Namespace, or use one that has the label`,
      container,
      "resources",
    );
  },
});
