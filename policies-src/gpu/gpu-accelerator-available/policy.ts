import { definePolicy } from "gatewright";
import { acceleratorChoice, type AcceleratorParams, isPlacementFinal, choiceLocation } from "../accelerators";
import { asksForGpu } from "../requests";
import { NVIDIA_GPU } from "../resource-names";

/**
 * The API server accepts a Pod that asks for a type which no Node has. The Pod then stays Pending, and only its events
 * say why.
 *
 * ## Limits
 *
 * If no Node is known, the policy allows every type. It denies a type whose node pool has scaled to zero, so make it a
 * warning on a cluster where that happens.
 */
export default definePolicy<"Pod", AcceleratorParams>({
  id: "gpu-accelerator-available",
  description: "Where Nodes are known, some Node has the accelerator type that a GPU Pod chooses.",
  match: "Pod",
  params: { resources: [NVIDIA_GPU], nodeLabel: "accelerator" },
  check({ spec }, { params, cluster, request, workload, deny }): void {
    if (isPlacementFinal(workload, request) || !asksForGpu(spec, params.resources)) return;
    const nodes = cluster.list("Node");
    if (nodes.length === 0) return;

    const { nodeLabel } = params;
    const labels = nodes.map((node) => node.metadata.labels?.[nodeLabel] ?? "");
    const available = [...new Set(labels)].filter((type) => type !== "").sort();
    const advice = available.length > 0 ? `choose ${available.map((type) => `"${type}"`).join(" or ")}, or add` : "add";

    for (const type of acceleratorChoice(spec, nodeLabel, cluster).types) {
      if (available.includes(type)) continue;
      deny(
        `no Node is labelled ${nodeLabel}=${type}; ${advice} such a Node`,
        choiceLocation(spec, nodeLabel),
        nodeLabel,
      );
    }
  },
});
