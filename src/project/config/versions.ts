// What differs between the versions of gatewright.yaml. Having no configuration counts as version 1.
import type { GatekeeperSettings, VapSettings } from "../../model/target";
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../support/json";
import type { ConfigFile } from "./format";
import type { ConfigDiagnostic } from "./settings-file";

type Version = ConfigFile["version"];

const LATEST: Version = 2;

/** The settings of the cluster targets, with the defaults of the configuration's version. */
export interface ClusterSettings {
  readonly gatekeeper: ConfigFile["gatekeeper"] & GatekeeperSettings & { readonly library: boolean };
  readonly vap: ConfigFile["vap"] & VapSettings;
}

export function versionOf(config: ConfigFile | undefined): Version {
  return config?.version ?? 1;
}

export function clusterSettingsOf(config: ConfigFile | undefined): ClusterSettings {
  const isLean = versionOf(config) > 1;
  return {
    gatekeeper: { link: isLean, typeGuard: !isLean, library: isLean, ...config?.gatekeeper },
    vap: { link: isLean, ...config?.vap },
  };
}

/** These are reported on their own, because any other diagnostic about a file of the wrong version would mislead. */
export function versionDiagnostics(config: Json): ConfigDiagnostic[] {
  const version = valueAt(config, "version");
  if (version === 1) return laterFeatureDiagnostics(config);
  if (typeof version !== "number" || version <= LATEST) return [];
  return [{ path: ["version"], message: `this gatewright reads versions 1 and ${LATEST}, not ${version}; upgrade it` }];
}

function laterFeatureDiagnostics(config: Json): ConfigDiagnostic[] {
  const itemsOf = (key: string): JsonPath[] => {
    const list = valueAt(config, key);
    return isJsonArray(list) ? list.map((_, index) => [key, index]) : [];
  };
  const needsLatest = (path: JsonPath, feature: string): ConfigDiagnostic => ({
    path,
    message: `${feature} needs "version: 2", which also changes what is built; see "Upgrading to version 2" in docs/reference/configuration.md`,
  });
  const keys: JsonPath[] = [
    ["name"],
    ["gatekeeper", "engine"],
    ["gatekeeper", "link"],
    ["gatekeeper", "typeGuard"],
    ["vap", "link"],
    ...itemsOf("policies").map((path) => [...path, "targets"]),
  ];
  return [
    ...keys
      .filter((path) => valueAt(config, ...path) !== undefined)
      .map((path) => needsLatest(path, `the key "${String(path.at(-1))}"`)),
    ...itemsOf("presets")
      .filter((path) => isJsonObject(valueAt(config, ...path)))
      .map((path) => needsLatest(path, "a preset that is a mapping")),
  ];
}
