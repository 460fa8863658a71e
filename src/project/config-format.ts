// config.schema.json is made from these types and their doc comments: run `npm run script config-schema`.
import type { Enforcement } from "../sdk";

/** Which policies gatewright runs and builds. */
export interface ConfigFile {
  /** The version of this format. */
  version: 1;
  /** Sets of policies to switch on. */
  presets?: string[];
  /** Single policies to switch on, and settings for those that a preset switches on. */
  policies?: PolicyEntry[];
  /** What is written for Gatekeeper. */
  gatekeeper?: {
    /** "enabled", the default: a ConstraintTemplate for each policy that is on. "all": for every known policy. */
    templates?: "enabled" | "all";
  };
}

export interface PolicyEntry {
  /** The id of one of your own policies, or of one from the library. */
  id: string;
  /** What a finding does. The default is that of the preset, or else of the policy. */
  enforcement?: Enforcement;
  /** Each of these replaces the policy's default of the same name. */
  params?: Record<string, unknown>;
}
