import { FIELD_RULES, type Preset, type PresetEntry } from "../../../policies-src/presets";
import { BUILT_IN_CHECK_IDS } from "../../admission/checks";
import type { Stage } from "../../model/finding";
import { memoized } from "../../support/memo";
import { libraryFiles, themeOf } from "../sources";

const entriesOfTheme = memoized((theme: string): PresetEntry[] =>
  [...libraryFiles().keys()].filter((id) => themeOf(id) === theme).map((id) => ({ id })),
);

/** A preset with its groups spelt out. */
export function entriesOf(preset: Preset): PresetEntry[] {
  return preset.flatMap((member) => {
    if ("id" in member) return [member];
    return "theme" in member ? entriesOfTheme(member.theme) : BUILT_IN_CHECK_IDS.map((id) => ({ id }));
  });
}

let fieldRules: ReadonlySet<string> | undefined;

/** The stage of admission that a library policy stands for. */
export function stageOf(id: string): Stage {
  if (themeOf(id) === "pod-security") return "pod-security";
  fieldRules ??= new Set(entriesOf(FIELD_RULES).map((entry) => entry.id));
  return fieldRules.has(id) ? "validation" : "policy";
}
