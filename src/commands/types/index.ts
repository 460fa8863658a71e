// `gatewright types`: CustomResourceDefinitions as members of `Kinds`. See docs/guide/custom-types.md.
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "../../manifests";
import { placeOfManifest } from "../../manifests/manifest";
import { reasonOf, UserError } from "../../support/errors";
import { type Definition, definitionIn, isDefinition, kindKeyOf } from "./definitions";
import { fileNameOf, GENERATED_HEADER, moduleOf } from "./module";

export interface TypesFile {
  /** The key in `Kinds`. */
  readonly key: string;
  readonly versions: readonly string[];
  readonly name: string;
  readonly text: string;
}

/** One file for each kind. If a kind is defined twice, the later definition wins, as it would in a cluster. */
export function typesFiles(manifests: readonly Manifest[], note: (line: string) => void): TypesFile[] {
  const crds = manifests.filter(isDefinition);
  const others = manifests.length - crds.length;
  if (others > 0)
    note(`${others} ${others === 1 ? "object that is" : "objects that are"} not a CustomResourceDefinition`);
  const definitions = new Map<string, Definition>();
  for (const manifest of crds) {
    const definition = definitionIn(manifest);
    if (definition) definitions.set(fileNameOf(definition), definition);
    else note(`${placeOfManifest(manifest)}: this CustomResourceDefinition serves no version`);
  }
  return [...definitions].map(([name, definition]) => ({
    key: kindKeyOf(definition),
    versions: definition.versions.map((version) => version.name),
    name,
    text: moduleOf(definition),
  }));
}

/** Writes nothing if it would replace a file that this command did not write. */
export function writeTypes(folder: string, files: readonly TypesFile[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    const foreign = files.map(({ name }) => join(folder, name)).filter(isForeign);
    if (foreign.length > 0) throw new UserError(`it did not write ${foreign.join(", ")}; move that away first`);
    for (const { name, text } of files) replaceFile(join(folder, name), text);
  } catch (error) {
    throw new UserError(`gatewright cannot write the types to ${folder}: ${reasonOf(error)}`);
  }
}

function isForeign(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return (
    stats !== undefined && !(stats.isFile() && readFileSync(path, "utf8").trimStart().startsWith(GENERATED_HEADER))
  );
}

/** Writes a temporary file and renames it, so that `build --watch` never reads half a file. */
function replaceFile(path: string, text: string): void {
  const temporary = `${path}.${process.pid}.draft`;
  try {
    writeFileSync(temporary, text);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
