import { type Target, TARGETS } from "../../model/target";
import { UserError } from "../../support/errors";
import type { Config } from "../config";
import type { PolicyEntry, TargetedPreset } from "../config/format";
import { versionOf } from "../config/versions";
import { suggestionFor } from "../../support/suggestions";
import { defaultTargetsOf, libraryPresets, type PresetEntry, presetNames } from "./presets";

/** One reason for a policy to be on. */
export interface Choice {
  readonly id: string;
  /** This is absent if the policy was chosen by its id. */
  readonly preset?: PresetEntry;
  /** Where the policy runs for this reason. It is empty for an entry that only gives settings to a preset's policy. */
  readonly targets: readonly Target[];
}

export interface KnownIds {
  readonly library: readonly string[];
  readonly own: readonly string[];
}

/** The policies that `--only` names, or else the configuration, or else the defaults. Unknown names are left out. */
export function choose(only: readonly string[] | undefined, config: Config | undefined, ids: KnownIds): Choice[] {
  const known = allIds(ids);
  const hasTargets = versionOf(config) > 1;
  const membersOf = (preset: string): readonly PresetEntry[] =>
    preset === "all" || preset === "own"
      ? (preset === "all" ? known : ids.own).map((id) => ({ id }))
      : (libraryPresets().get(preset) ?? []);
  const byPreset = ({ name, targets }: TargetedPreset): Choice[] =>
    membersOf(name).flatMap((preset) => {
      const limits = hasTargets ? [targets ?? defaultTargetsOf(name), preset.targets] : [];
      const allowed = TARGETS.filter((target) => limits.every((limit) => limit?.includes(target) ?? true));
      return allowed.length > 0 ? [{ id: preset.id, preset, targets: allowed }] : [];
    });
  const choicesOf = (presets: readonly (string | TargetedPreset)[], entries: readonly PolicyEntry[]): Choice[] => {
    const ofPresets = presets.map(asTargetedPreset).flatMap(byPreset);
    const ofEntries = entries
      .filter(({ id }) => known.includes(id))
      .map((entry) => ({ id: entry.id, targets: onlyAdjusts(entry, ofPresets) ? [] : TARGETS }));
    return [...ofPresets, ...ofEntries];
  };
  const entriesFor = (names: readonly string[]): PolicyEntry[] => names.map((id) => ({ id }));

  const configured = config
    ? choicesOf(config.presets ?? [], config.policies ?? [])
    : choicesOf(["recommended"], entriesFor(ids.own));
  if (only === undefined) return configured;
  const chosen = choicesOf(only, entriesFor(only)).map((choice) => withTargetsIn(configured, choice));
  return [...chosen, ...carriedOver(configured, chosen)];
}

/**
 * `--only ID` must also run the instances that the configured presets give the policy: those with parameters, and the
 * default one, beside any that have names. The default one does not take on the preset's enforcement.
 */
function carriedOver(configured: readonly Choice[], chosen: readonly Choice[]): Choice[] {
  return configured.flatMap((choice) => {
    const { id, preset } = choice;
    const same = chosen.filter((one) => one.id === id);
    if (preset === undefined || same.every((one) => one.preset !== undefined)) return [];
    if (preset.params) return [choice];
    return same.some((one) => one.preset && !one.preset.params) ? [] : [{ ...choice, preset: { id } }];
  });
}

export function asTargetedPreset(preset: string | TargetedPreset): TargetedPreset {
  return typeof preset === "string" ? { name: preset } : preset;
}

/** Changing a parameter of a preset's policy must not send that policy to a cluster. A bare id has no other meaning. */
function onlyAdjusts(entry: PolicyEntry, ofPresets: readonly Choice[]): boolean {
  const isOn = ofPresets.some(({ id, preset }) => id === entry.id && preset?.name === undefined);
  return isOn && Object.keys(entry).length > 1;
}

/** `--only` narrows a run, and does not move a policy that the configuration switches on. */
function withTargetsIn(configured: readonly Choice[], choice: Choice): Choice {
  const same = configured.filter(({ id, preset }) => id === choice.id && preset?.name === choice.preset?.name);
  return same.length > 0 ? { ...choice, targets: targetsOfAny(same) } : choice;
}

export function targetsOfAny(choices: readonly Choice[]): Target[] {
  return TARGETS.filter((target) => choices.some(({ targets }) => targets.includes(target)));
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
