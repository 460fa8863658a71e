import { lstatSync } from "node:fs";
import { whyUnsupportedVersion } from "../../kubernetes/profiles";
import { UserError } from "../../support/errors";
import type { JsonObject } from "../../support/json";
import type { ConfigFile } from "./format";
import schema from "./schema.json";
import { schemaDiagnostics } from "./schema-validation";
import { readSettingsFile, type SettingsFile } from "./settings-file";
import { versionDiagnostics } from "./versions";

/** TypeScript gives the alternatives of a union each other's keys as `undefined`, which no JSON has. */
export const CONFIG_SCHEMA: JsonObject = schema as unknown as JsonObject;

const DEFAULT_FILE = "gatewright.yaml";
const MISSPELT_FILE = "gatewright.yml";

/** A configuration of the right shape. Its names and parameters are checked once the policies are known. */
export interface Config extends ConfigFile {
  readonly kubernetesVersion?: string;
  readonly file: SettingsFile;
}

/** Reads the named file or, with no name, gatewright.yaml if there is one. */
export function readConfig(name: string | undefined): Config | undefined {
  if (name === undefined && !exists(DEFAULT_FILE)) {
    if (!exists(MISSPELT_FILE)) return undefined;
    throw new UserError(`${MISSPELT_FILE} would be ignored: rename it to ${DEFAULT_FILE}, or name it with --config`);
  }
  const file = readSettingsFile(name ?? DEFAULT_FILE);
  file.refuse(versionDiagnostics(file.value));
  file.refuse(schemaDiagnostics(CONFIG_SCHEMA, file.value ?? {}, "the configuration", "key"));
  const config = file.value as unknown as ConfigFile;
  return { ...config, kubernetesVersion: kubernetesVersionOf(config, file), file };
}

function kubernetesVersionOf({ kubernetesVersion }: ConfigFile, file: SettingsFile): string | undefined {
  if (kubernetesVersion === undefined) return undefined;
  const path = ["kubernetesVersion"];
  const written = file.sourceOf(path) ?? String(kubernetesVersion);
  const message = whyUnsupportedVersion(written);
  if (message !== undefined) file.refuse([{ path, message }]);
  return written;
}

/** A broken symbolic link counts as a file, so that it is not mistaken for having no configuration. */
function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
