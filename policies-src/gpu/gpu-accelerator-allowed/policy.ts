import { definePolicy } from "gatewright";
import { acceleratorChoice, type AcceleratorParams, isPlacementFinal, choiceLocation } from "../accelerators";
import { asksForGpu } from "../requests";
import { NVIDIA_GPU } from "../resource-names";
import { type ConfigMapParams, settingName, siteSetting } from "../site";

const SETTING = "allowed-gpu-types";

interface Params extends AcceleratorParams, ConfigMapParams {
  /** The accelerator types that Pods may choose, unless the ConfigMap has `allowed-gpu-types`. */
  allowedTypes: string[];
}

function commaSeparated(text: string): string[] {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item !== "");
}

/**
 * Accelerator types differ widely in price, and some are set aside for other work. Without a list, any team can take
 * any of them.
 *
 * ## Details
 *
 * If the `gpu-resource-policy` ConfigMap is known and has the key `allowed-gpu-types`, that comma-separated list
 * replaces the `allowedTypes` parameter. An empty list allows no type.
 */
export default definePolicy<"Pod", Params>({
  id: "gpu-accelerator-allowed",
  description: "A GPU Pod chooses only accelerator types that the site allows.",
  match: "Pod",
  params: {
    resources: [NVIDIA_GPU],
    nodeLabel: "accelerator",
    configMapNamespace: "kube-system",
    allowedTypes: ["nvidia-a100", "nvidia-h100"],
  },
  check({ spec }, { params, cluster, request, workload, deny }): void {
    if (isPlacementFinal(workload, request) || !asksForGpu(spec, params.resources)) return;

    const setting = siteSetting(cluster, params.configMapNamespace, SETTING);
    const allowed = setting === undefined ? params.allowedTypes : commaSeparated(setting);
    const source =
      setting === undefined ? "the allowedTypes parameter" : settingName(params.configMapNamespace, SETTING);
    const advice = allowed.length > 0 ? `choose ${allowed.map((type) => `"${type}"`).join(" or ")}, or add` : "add";

    for (const type of acceleratorChoice(spec, params.nodeLabel, cluster).types) {
      if (allowed.includes(type)) continue;
      deny(
        `accelerator type "${type}" is not allowed; ${advice} it to ${source}`,
        choiceLocation(spec, params.nodeLabel),
        params.nodeLabel,
      );
    }
  },
});
