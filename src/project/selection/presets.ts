// Reads the library's presets. The comment at the top of policies-src/presets.yaml describes their format.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { BUILT_IN_CHECK_IDS } from "../../admission/checks";
import type { Stage } from "../../model/finding";
import type { Target } from "../../model/target";
import type { Enforcement } from "../../sdk";
import { UserError } from "../../support/errors";
import type { JsonObject } from "../../support/json";
import { once } from "../../support/memo";
import { libraryFiles, libraryRoot, themeOf } from "../sources";

/** One policy or built-in check that a preset switches on. */
export interface PresetEntry {
  readonly id: string;
  /** The name of the instance. An entry has one if it has `params`. */
  readonly name?: string;
  /** The default is the policy's own. */
  readonly enforcement?: Enforcement;
  readonly params?: JsonObject;
  /** The limit that it has from a preset which this one includes. */
  readonly targets?: readonly Target[];
}

interface PresetItem extends Pick<PresetEntry, "enforcement" | "params"> {
  readonly id?: string;
  readonly theme?: string;
  readonly preset?: string;
  readonly builtInChecks?: true;
  readonly nameSuffix?: string;
}

interface PresetDefinition {
  readonly hidden?: boolean;
  readonly targets?: readonly Target[];
  readonly policies: readonly PresetItem[];
}

export const PRESETS_FILE: string = join(libraryRoot, "presets.yaml");

const definitions = once(() => load(readFileSync(PRESETS_FILE, "utf8")) as Record<string, PresetDefinition>);

/** The entries of each preset that a user can name. */
export const libraryPresets: () => ReadonlyMap<string, readonly PresetEntry[]> = once(
  () => new Map(Object.entries(definitions()).flatMap(([name, { hidden }]) => (hidden ? [] : [[name, expand(name)]]))),
);

/** Besides the library's presets, "own" stands for the user's policies and "all" for every known policy. */
export function presetNames(): string[] {
  return [...libraryPresets().keys(), "own", "all"];
}

/** Where a preset's policies run, if that is not everywhere and the user does not say. */
export function defaultTargetsOf(preset: string): readonly Target[] | undefined {
  return definitions()[preset]?.targets;
}

export function allPresetEntries(): PresetEntry[] {
  return [...libraryPresets().values()].flat();
}

function expand(preset: string): PresetEntry[] {
  return (definitions()[preset]?.policies ?? []).flatMap((item) => {
    const { nameSuffix, enforcement, params } = item;
    const selected = selectedBy(item);
    // A misspelt theme or preset must not switch policies off silently.
    if (selected.length === 0) throw new UserError(`${PRESETS_FILE}: ${JSON.stringify(item)} selects no policy`);
    return selected.map((entry) => ({
      ...entry,
      ...(nameSuffix !== undefined && { name: entry.id + nameSuffix }),
      ...(enforcement && { enforcement }),
      ...(params && { params }),
    }));
  });
}

function selectedBy({ id, theme, preset, builtInChecks }: PresetItem): PresetEntry[] {
  if (id !== undefined) return [{ id }];
  if (preset !== undefined) {
    const targets = defaultTargetsOf(preset);
    return expand(preset).map((entry) => ({ ...(targets && { targets }), ...entry }));
  }
  const ids = builtInChecks ? BUILT_IN_CHECK_IDS : [...libraryFiles().keys()].filter((one) => themeOf(one) === theme);
  return ids.map((one) => ({ id: one }));
}

const fieldValidationIds = once(() => new Set(expand("field-validation").map(({ id }) => id)));

/** The stage of admission that a library policy models. */
export function stageOf(id: string): Stage {
  if (themeOf(id) === "pod-security") return "pod-security";
  return fieldValidationIds().has(id) ? "validation" : "policy";
}
