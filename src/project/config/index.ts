import { lstatSync } from "node:fs";
import { UserError } from "../../support/errors";
import { valueAt } from "../../support/json";
import type { ConfigFile } from "./format";
import configSchema from "./schema.json";
import { schemaDiagnostics } from "./schema-validation";
import { type ConfigDiagnostic, readSettingsFile, type SettingsFile } from "./settings-file";

const DEFAULT_FILE = "gatewright.yaml";
const MISSPELT_FILE = "gatewright.yml";
const VERSION: ConfigFile["version"] = 1;

/** A configuration of the right shape. Its names and parameters are checked once the policies are known. */
export interface Config extends ConfigFile {
  readonly file: SettingsFile;
}

/** Reads the named file or, with no name, gatewright.yaml if there is one. */
export function readConfig(name: string | undefined): Config | undefined {
  if (name === undefined && !exists(DEFAULT_FILE)) {
    if (!exists(MISSPELT_FILE)) return undefined;
    throw new UserError(`${MISSPELT_FILE} would be ignored: rename it to ${DEFAULT_FILE}, or name it with --config`);
  }
  const file = readSettingsFile(name ?? DEFAULT_FILE);
  file.refuse(versionDiagnostics(file));
  file.refuse(schemaDiagnostics(configSchema, file.value ?? {}, "the configuration", "key"));
  return { ...(file.value as unknown as ConfigFile), file };
}

/** A broken symbolic link counts as a file, so that it is not mistaken for having no configuration. */
function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** A later version is reported on its own, because any other diagnostic about such a file would mislead. */
function versionDiagnostics(file: SettingsFile): ConfigDiagnostic[] {
  const version = valueAt(file.value, "version");
  if (typeof version !== "number" || version <= VERSION) return [];
  return [{ path: ["version"], message: `this gatewright reads version ${VERSION}, not ${version}; upgrade it` }];
}
