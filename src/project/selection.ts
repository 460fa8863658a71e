import { type PresetEntry, PRESETS } from "../../policies-src/presets";
import { type CheckInstance, SERVER_CHECKS } from "../admission/server-checks";
import type { PolicyInstance, PolicyOutline } from "../compiler/policy";
import { UserError } from "../errors";
import type { JsonObject } from "../json";
import type { Enforcement } from "../sdk";
import type { Config } from "./config";
import type { PolicyEntry } from "./config-format";
import { suggestionFor } from "./nearest";
import { entriesOf } from "./presets";
import type { Problem } from "./settings-file";

export const PRESET_NAMES: readonly string[] = [...Object.keys(PRESETS), "all"];

export const STRICTEST_FIRST: readonly Enforcement[] = ["deny", "warn", "dryrun"];

/** One reason for a policy to be on. */
export interface Choice {
  readonly id: string;
  /** Absent if it was chosen by its id alone. */
  readonly preset?: PresetEntry;
}

export interface KnownIds {
  readonly library: readonly string[];
  readonly own: readonly string[];
}

/** What `--only`, or else the configuration, or else the default switches on. Unknown names are left out. */
export function choose(only: readonly string[] | undefined, config: Config | undefined, ids: KnownIds): Choice[] {
  const known = allIds(ids);
  const policies = (names: readonly string[]): Choice[] =>
    names.filter((id) => known.includes(id)).map((id) => ({ id }));
  const presets = (names: readonly string[]): Choice[] =>
    names
      .filter((name) => PRESET_NAMES.includes(name))
      .flatMap((name): readonly PresetEntry[] => (name === "all" ? policies(known) : entriesOf(PRESETS[name] ?? [])))
      .map((member) => ({ id: member.id, preset: member }));

  if (only !== undefined) return [...presets(only), ...policies(only)];
  if (config === undefined) return [...presets(["recommended"]), ...policies(ids.own)];
  return [...presets(config.presets ?? []), ...policies((config.policies ?? []).map(({ id }) => id))];
}

/**
 * The policy's entry in the configuration has the last word. Among presets that disagree, the strictest does.
 * What a preset sets is meant for the library's policy, so it never softens a policy of the user's that shadows that.
 */
export function instancesOf<Policy extends PolicyOutline>(
  policy: Policy,
  choices: readonly Choice[],
  config: Config | undefined,
  isOwn: boolean,
): PolicyInstance<Policy>[] {
  const reasons = choices.filter(({ id }) => id === policy.id).map(({ preset }) => (isOwn ? undefined : preset));
  const narrowed = reasons.flatMap((preset) => (preset?.params ? [preset] : []));
  if (narrowed.length === reasons.length) {
    return [...new Set(narrowed)].map(({ name, enforcement = policy.enforcement, params = {} }) => ({
      policy,
      name,
      enforcement,
      params,
    }));
  }
  const entry = entryFor(policy.id, config);
  const byPresets = reasons.flatMap((preset) =>
    preset && !preset.params ? [preset.enforcement ?? policy.enforcement] : [],
  );
  const strictest = STRICTEST_FIRST.find((enforcement) => byPresets.includes(enforcement));
  const params = (entry?.params ?? {}) as JsonObject;
  return [{ policy, enforcement: entry?.enforcement ?? strictest ?? policy.enforcement, params }];
}

export function checksOf(choices: readonly Choice[], config: Config | undefined): CheckInstance[] {
  return SERVER_CHECKS.filter((check) => choices.some(({ id }) => id === check.id)).map((check) => ({
    check,
    enforcement: entryFor(check.id, config)?.enforcement ?? "deny",
  }));
}

function entryFor(id: string, config: Config | undefined): PolicyEntry | undefined {
  return config?.policies?.find((entry) => entry.id === id);
}

export function allIds({ library, own }: KnownIds): string[] {
  return [...new Set([...library, ...own])].sort();
}

export function refuseUnknownOnly(only: readonly string[], ids: KnownIds): void {
  const known = [...PRESET_NAMES, ...allIds(ids)];
  const lines = only
    .filter((name) => !known.includes(name))
    .map((name) => `--only: no policy or preset is called "${name}"${suggestionFor(name, known)}`);
  if (lines.length > 0) throw new UserError(lines.join("\n"));
}

export function unknownNames({ presets = [], policies = [] }: Config, ids: KnownIds): Problem[] {
  const known = allIds(ids);
  const unknownPresets = presets.flatMap((name, index) => {
    if (PRESET_NAMES.includes(name)) return [];
    const help = known.includes(name)
      ? "; it is a policy, so list it under policies"
      : suggestionFor(name, PRESET_NAMES);
    return [{ path: ["presets", index], message: `unknown preset "${name}"${help}` }];
  });
  const unknownPolicies = policies.flatMap(({ id }, index) => {
    if (known.includes(id)) return [];
    const help = PRESET_NAMES.includes(id) ? "; it is a preset, so list it under presets" : suggestionFor(id, known);
    return [{ path: ["policies", index, "id"], message: `unknown policy "${id}"${help}` }];
  });
  return [...unknownPresets, ...unknownPolicies];
}
