import type { Enforcement } from "gatewright";

export interface PresetEntry {
  id: string;
  /** Default: the policy's own. */
  enforcement?: Enforcement;
}

/** Only rules whose denials a stock cluster refuses too. */
const API_SERVER: readonly PresetEntry[] = [
  { id: "gpu-pod-level" },
  { id: "gpu-request-limit" },
  { id: "gpu-resource-name" },
  { id: "gpu-whole-number" },
];

export const PRESETS: Readonly<Record<string, readonly PresetEntry[]>> = {
  "api-server": API_SERVER,
  recommended: [...API_SERVER, { id: "gpu-resource-typo", enforcement: "warn" }],
  gpu: [
    { id: "gpu-accelerator-allowed" },
    { id: "gpu-accelerator-available" },
    { id: "gpu-accelerator-chosen" },
    { id: "gpu-label-needs-request" },
    { id: "gpu-mixed-containers" },
    { id: "gpu-namespace-ceiling" },
    { id: "gpu-namespace-enabled" },
    { id: "gpu-pod-level" },
    { id: "gpu-request-limit" },
    { id: "gpu-resource-name" },
    { id: "gpu-resource-typo" },
    { id: "gpu-team-namespace" },
    { id: "gpu-whole-number" },
  ],
};
