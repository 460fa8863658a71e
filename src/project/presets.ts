import { FIELD_RULES, type Preset, type PresetEntry } from "../../policies-src/presets";
import { SERVER_CHECK_IDS } from "../admission/server-checks";
import type { Stage } from "../report";
import { libraryFiles, themeOf } from "./sources";

/** A preset with its groups spelt out. */
export function entriesOf(preset: Preset): PresetEntry[] {
  return preset.flatMap((member) => {
    if ("id" in member) return [member];
    const ids =
      "theme" in member ? [...libraryFiles().keys()].filter((id) => themeOf(id) === member.theme) : SERVER_CHECK_IDS;
    return ids.map((id) => ({ id }));
  });
}

/** The stage of admission that a library policy stands for. */
export function stageOf(id: string): Stage {
  if (themeOf(id) === "pod-security") return "pod-security";
  return entriesOf(FIELD_RULES).some((entry) => entry.id === id) ? "validation" : "policy";
}
