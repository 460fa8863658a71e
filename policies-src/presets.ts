import type { Enforcement } from "gatewright";
import { BASELINE, RESTRICTED } from "./pod-security/controls";

export interface PresetEntry {
  id: string;
  /** That of the instance, which a narrowed policy has. */
  name?: string;
  /** Default: the policy's own. */
  enforcement?: Enforcement;
  /** These narrow the policy. The entry is dropped if the policy also denies everywhere. */
  params?: Readonly<Record<string, string>>;
}

/** Every policy in a theme's folder, or every check that is built into `check`. */
export type PresetGroup = { theme: string } | { builtInChecks: true };

export type Preset = readonly (PresetEntry | PresetGroup)[];

/** The rules of the API server's own validation. */
export const FIELD_RULES: Preset = [
  { theme: "validation" },
  { id: "gpu-pod-level" },
  { id: "gpu-request-limit" },
  { id: "gpu-resource-name" },
  { id: "gpu-whole-number" },
];

/** It denies only what a stock cluster refuses too. */
const API_SERVER: Preset = [
  { builtInChecks: true },
  ...FIELD_RULES,
  ...[...BASELINE, ...RESTRICTED].flatMap((id): PresetEntry[] => [
    { id, name: `${id}-enforced`, params: { where: "enforced" } },
    { id, name: `${id}-warned`, enforcement: "warn", params: { where: "warned" } },
  ]),
  { id: "pod-security-misplaced" },
];

export const PRESETS: Readonly<Record<string, Preset>> = {
  "api-server": API_SERVER,
  recommended: [
    ...API_SERVER,
    { id: "container-limits", enforcement: "warn" },
    { id: "gpu-resource-typo", enforcement: "warn" },
    { id: "no-latest-image", enforcement: "warn" },
  ],
  "pod-security-baseline": BASELINE.map((id) => ({ id })),
  "pod-security-restricted": [...BASELINE, ...RESTRICTED].map((id) => ({ id })),
  gpu: [{ theme: "gpu" }],
};
