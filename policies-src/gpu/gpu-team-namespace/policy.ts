import { definePolicy } from "gatewright";
import { GPU_LABEL, isGpuEnabled } from "../site";

/**
 * Selectors and the other GPU policies read the label, not the annotation. Without it, the GPU team's Pods are refused
 * in the team's own namespace.
 */
export default definePolicy({
  id: "gpu-team-namespace",
  description: "A Namespace annotated team=gpu is labelled gpu-enabled=true.",
  match: "Namespace",
  check({ metadata }, { deny }): void {
    if (metadata.annotations?.team !== "gpu" || isGpuEnabled(metadata)) return;
    deny(
      `the Namespace is annotated team=gpu but not labelled ${GPU_LABEL}=true; set ${GPU_LABEL}: "true" in metadata.labels`,
      metadata.annotations,
      "team",
    );
  },
});
