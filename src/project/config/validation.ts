// The checks of a configuration that its schema cannot make, because they depend on which policies exist.
import { BUILT_IN_CHECK_IDS } from "../../admission/checks";
import type { PolicyOutline } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import type { ConfigFile, ExemptionEntry, PolicyEntry } from "./format";
import { whyInvalidGlob } from "../../support/paths";
import { suggestionFor } from "../../support/suggestions";
import { paramsDiagnostics } from "./params";
import { allPresetEntries, presetNames } from "../selection/presets";
import { whyInvalidKind, scopeDiagnostics } from "./scope-validation";
import { allIds, asTargetedPreset, type KnownIds } from "../selection/choices";
import { type ConfigDiagnostic, withPathPrefix } from "./settings-file";
import { idOfGatekeeperKind } from "../sources";

export function configDiagnostics(
  config: ConfigFile,
  ids: KnownIds,
  policies: ReadonlyMap<string, PolicyOutline>,
): ConfigDiagnostic[] {
  const { presets = [], policies: entries = [], exemptions = [], scope } = config;
  const known = allIds(ids);
  const reserved = [...presetNames(), ...known, ...allPresetEntries().flatMap(({ name }) => name ?? [])];
  const exemptible = [...reserved, ...entries.flatMap(({ name }) => name ?? [])];
  return [
    ...presets
      .map(asTargetedPreset)
      .flatMap(({ name }, index) => withPathPrefix(["presets", index], presetDiagnostics(name, ids))),
    ...entries.flatMap((entry, index) =>
      withPathPrefix(
        ["policies", index],
        [
          ...nameDiagnostics(entry, entries.slice(0, index), reserved),
          ...entryDiagnostics(entry, known, policies.get(entry.id)),
        ],
      ),
    ),
    ...withPathPrefix(["scope"], scopeDiagnostics(scope, undefined)),
    ...(config.exclude ?? []).flatMap((glob, index) => {
      const message = whyInvalidGlob(glob);
      return message === undefined ? [] : [{ path: ["exclude", index], message }];
    }),
    ...withPathPrefix(["gatekeeper", "engine"], engineDiagnostics(config.gatekeeper)),
    ...Object.keys(config.gatekeeper?.versions ?? {}).flatMap((key) => {
      const message = whyInvalidKind(key);
      return message === undefined ? [] : [{ path: ["gatekeeper", "versions", key], message }];
    }),
    ...exemptions.flatMap((entry, index) =>
      withPathPrefix(["exemptions", index], exemptionDiagnostics(entry, exemptible)),
    ),
  ];
}

/** The setting must not be ignored in silence. */
function engineDiagnostics({ engine, typeGuard, link, templates }: ConfigFile["gatekeeper"] = {}): ConfigDiagnostic[] {
  if (engine !== "cel") return [];
  if (typeGuard)
    return [{ path: [], message: 'only Rego has the type guard; remove "engine: cel" or "typeGuard: true"' }];
  if (link === false || templates === "all") return [];
  return [{ path: [], message: 'a linked template always holds Rego; set "link: false" or "templates: all" as well' }];
}

function presetDiagnostics(name: string, ids: KnownIds): ConfigDiagnostic[] {
  // A policy folder that was moved, or left off the command line, must not silently switch its policies off.
  if (name === "own" && ids.own.length === 0) {
    const message = 'the preset "own" finds no policy in policies-src; name their folder with --policies, or remove it';
    return [{ path: [], message }];
  }
  if (presetNames().includes(name)) return [];
  const help = allIds(ids).includes(name)
    ? "; it is a policy, so list it under policies"
    : suggestionFor(name, presetNames());
  return [{ path: [], message: `unknown preset "${name}"${help}` }];
}

function nameDiagnostics(
  { id, name }: PolicyEntry,
  earlier: readonly PolicyEntry[],
  reserved: readonly string[],
): ConfigDiagnostic[] {
  if (name === undefined) {
    const isRepeated = earlier.some((other) => other.id === id && other.name === undefined);
    return isRepeated
      ? [{ path: ["id"], message: `"${id}" is listed twice; merge the two entries, or give one a name` }]
      : [];
  }
  const isTaken = reserved.includes(name) || earlier.some((other) => other.name === name);
  return isTaken ? [{ path: ["name"], message: `"${name}" is already the name of a policy, preset or instance` }] : [];
}

function entryDiagnostics(
  entry: PolicyEntry,
  ids: readonly string[],
  policy: PolicyOutline | undefined,
): ConfigDiagnostic[] {
  const { id, params = {}, scope } = entry;
  if (!ids.includes(id)) {
    const idOfKind = idOfGatekeeperKind(id);
    const nearest = idOfKind === undefined ? suggestionFor(id, ids) : `; that is the Gatekeeper kind of "${idOfKind}"`;
    const help = presetNames().includes(id) ? "; it is a preset, so list it under presets" : nearest;
    return [{ path: ["id"], message: `unknown policy "${id}"${help}` }];
  }
  if (!policy && BUILT_IN_CHECK_IDS.includes(id)) {
    const keys = Object.keys(entry).filter((key) => key !== "id" && key !== "enforcement");
    return keys.map((key) => ({ path: [key], message: `${id} is a built-in check, which takes no ${key}` }));
  }
  return [
    ...withPathPrefix(["params"], policy ? paramsDiagnostics(policy, params as JsonObject) : []),
    ...withPathPrefix(["scope"], scopeDiagnostics(scope, policy)),
  ];
}

function exemptionDiagnostics(entry: ExemptionEntry, exemptible: readonly string[]): ConfigDiagnostic[] {
  const { policies, reason, expires, object, container, image, user } = entry;
  const diagnostics: ConfigDiagnostic[] = policies.flatMap((name, index) => {
    if (exemptible.includes(name)) return [];
    const message = `no policy, instance or preset is called "${name}"${suggestionFor(name, exemptible)}`;
    return [{ path: ["policies", index], message }];
  });
  if (reason.trim() === "") diagnostics.push({ path: ["reason"], message: "an exemption needs a reason" });
  if (![object?.name, container, image, user].some((glob) => /[^*]/.test(glob ?? ""))) {
    const message =
      "an exemption must name an object, a container, an image or a user; to leave out a namespace or a kind, use scope";
    diagnostics.push({ path: [], message });
  }
  if (expires !== undefined && !isDate(expires)) {
    diagnostics.push({ path: ["expires"], message: `expires must be a date such as 2030-01-31, not "${expires}"` });
  }
  return diagnostics;
}

function isDate(text: string): boolean {
  const date = new Date(`${text}T00:00:00Z`);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text);
}
