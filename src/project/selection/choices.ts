import { UserError } from "../../support/errors";
import type { Config } from "../config";
import { suggestionFor } from "../../support/suggestions";
import { libraryPresets, type PresetEntry, presetNames } from "./presets";

/** One reason for a policy to be on. */
export interface Choice {
  readonly id: string;
  /** This is absent if the policy was chosen by its id. */
  readonly preset?: PresetEntry;
}

export interface KnownIds {
  readonly library: readonly string[];
  readonly own: readonly string[];
}

/** The policies that `--only` names, or else the configuration, or else the defaults. Unknown names are left out. */
export function choose(only: readonly string[] | undefined, config: Config | undefined, ids: KnownIds): Choice[] {
  const known = allIds(ids);
  const policies = (names: readonly string[]): Choice[] =>
    names.filter((id) => known.includes(id)).map((id) => ({ id }));
  const membersOf = (preset: string): readonly PresetEntry[] =>
    preset === "all" ? policies(known) : preset === "own" ? policies(ids.own) : (libraryPresets().get(preset) ?? []);
  const presets = (names: readonly string[]): Choice[] =>
    names.flatMap(membersOf).map((member) => ({ id: member.id, preset: member }));

  if (only !== undefined) return [...presets(only), ...policies(only)];
  if (config === undefined) return [...presets(["recommended"]), ...policies(ids.own)];
  return [...presets(config.presets ?? []), ...policies((config.policies ?? []).map(({ id }) => id))];
}

export function allIds({ library, own }: KnownIds): string[] {
  return [...new Set([...library, ...own])].sort();
}

export function refuseUnknownOnly(only: readonly string[], ids: KnownIds): void {
  const known = [...presetNames(), ...allIds(ids)];
  const lines = only
    .filter((name) => !known.includes(name))
    .map((name) => `--only: no policy or preset is called "${name}"${suggestionFor(name, known)}`);
  if (lines.length > 0) throw new UserError(lines.join("\n"));
}
