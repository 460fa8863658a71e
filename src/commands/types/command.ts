import { join } from "node:path";
import { typesFiles, writeTypes } from ".";
import { readAllOrFail } from "../../manifests/inputs";
import { describeNote } from "../../manifests/notes";
import { DEFAULT_FOLDER } from "../../project/sources";
import { UserError } from "../../support/errors";
import { EXIT, type ExitStatus, tell } from "../shared/terminal";

export interface TypesOptions {
  readonly policies?: string;
}

export function runTypes(paths: readonly string[], { policies = DEFAULT_FOLDER }: TypesOptions): ExitStatus {
  const skip = (line: string): void => {
    tell(`skipped: ${line}`);
  };
  const { manifests, skipped } = readAllOrFail(paths);
  skipped.map(describeNote).forEach(skip);
  const files = typesFiles(manifests, skip);
  if (files.length === 0) throw new UserError(`no CustomResourceDefinition to write types for in ${paths.join(", ")}`);

  const folder = join(policies, "types");
  writeTypes(folder, files);
  for (const { key, versions, name } of files) {
    console.log(`Wrote ${join(folder, name)} for match: "${key}" (${versions.join(", ")})`);
  }
  return EXIT.ok;
}
