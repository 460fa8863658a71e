import { definePolicy } from "gatewright";
import { acceleratorChoice, type AcceleratorParams, isPlacementFinal, choiceLocation } from "../accelerators";
import { asksForGpu } from "../requests";
import { NVIDIA_GPU } from "../resource-names";

/**
 * To the scheduler one GPU is as good as another. A Pod that leaves the type open may land on a card with too little
 * memory, or take up a costly one that it does not need.
 */
export default definePolicy<"Pod", AcceleratorParams>({
  id: "gpu-accelerator-chosen",
  description: "A GPU Pod chooses exactly one accelerator type, by nodeSelector or required node affinity.",
  match: "Pod",
  params: { resources: [NVIDIA_GPU], nodeLabel: "accelerator" },
  check({ spec }, { params, cluster, request, workload, deny }): void {
    if (isPlacementFinal(workload, request) || !asksForGpu(spec, params.resources)) return;

    const { nodeLabel } = params;
    const { types, open } = acceleratorChoice(spec, nodeLabel, cluster);
    if (open && types.length === 0) {
      deny(
        `the Pod asks for a GPU but chooses no accelerator type; set the label "${nodeLabel}" in nodeSelector`,
        choiceLocation(spec, nodeLabel),
        nodeLabel,
      );
    } else if (open) {
      deny(
        `one of the nodeSelectorTerms leaves the accelerator type open, and a Node need match only one; require the same "${nodeLabel}" in every term, or set it in nodeSelector`,
        choiceLocation(spec, nodeLabel),
        nodeLabel,
      );
    } else if (types.length === 0) {
      deny(
        `no accelerator type meets all of nodeSelector and the required node affinity; make them agree on one value of "${nodeLabel}"`,
        choiceLocation(spec, nodeLabel),
        nodeLabel,
      );
    } else if (types.length > 1) {
      deny(
        `the required node affinity allows ${types.length} accelerator types (${types.join(", ")}); keep one value of "${nodeLabel}"`,
        choiceLocation(spec, nodeLabel),
        nodeLabel,
      );
    }
  },
});
