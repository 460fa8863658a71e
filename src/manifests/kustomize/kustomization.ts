// What each kustomization refers to. kustomize builds it; it is read here to know which files are its parts.
import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { type JsonPath, stringAt } from "../../support/json";
import { itemPaths } from "../../kubernetes/review";
import { type Document, firstDocument, readDocuments } from "../yaml/documents";
import { sourceAt } from "../files";
import type { SourceFile } from "../manifest";
import { idlePatchesIn } from "./commented-patches";

export const kustomizationNames = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export interface Kustomization {
  /** As the user would write it. */
  readonly folder: string;
  readonly source: SourceFile;
  readonly document: Document | undefined;
  readonly references: readonly Reference[];
}

/** A file, a folder or a URL that a kustomization names. */
export interface Reference {
  readonly written: string;
  /** Where the kustomization names it. */
  readonly path: JsonPath;
  readonly file: string;
  readonly included: Kustomization | undefined;
}

const generatorFields = ["files.*", "envs.*", "env"];
const referringFields = [
  ...["resources", "bases", "components", "crds", "configurations", "patchesStrategicMerge"].map((list) => `${list}.*`),
  ...["generators", "transformers", "validators"].map((list) => `${list}.*`),
  ...["patches", "patchesJson6902", "replacements"].map((list) => `${list}.*.path`),
  ...["configMapGenerator", "secretGenerator"].flatMap((list) => generatorFields.map((field) => `${list}.*.${field}`)),
  ...["patches.*", "openapi.path", "helmCharts.*.valuesFile", "helmCharts.*.additionalValuesFiles.*"],
];
/** The files in these lists configure built-in transformers and generators, which name files in their turn. */
const configuringLists: readonly unknown[] = ["generators", "transformers"];
const configuredFields = ["path", "paths.*", "targetFilePath", "replacements.*.path", ...generatorFields];

/** The kustomizations in the input, with all that they include. */
export class Kustomizations {
  private readonly loaded = new Map<string, Kustomization>();
  private readonly used = new Set<string>();
  private readonly idlePatches = new Map<string, Kustomization>();
  private readonly outermost = new Map<string, Kustomization>();

  constructor(files: readonly string[]) {
    const given = files.flatMap((file) => sourceAt(file) ?? []).filter(isForKustomize);
    const all = given.map((source) => this.load(source));
    const below = new Map(all.map((one) => [one, withIncluded(one)]));
    for (const one of all) {
      // Those that include each other are all built, so that kustomize can report the cycle.
      const isIncluded = all.some((other) => below.get(other)?.includes(one) && !below.get(one)?.includes(other));
      if (!isIncluded) this.outermost.set(identityOf(one.source.name), one);
    }
    for (const source of given) if (!this.outermostAt(source.name)) this.used.add(identityOf(source.name));
  }

  /** The kustomization in this file, if no other includes it. */
  outermostAt(file: string): Kustomization | undefined {
    return this.outermost.size === 0 ? undefined : this.outermost.get(identityOf(file));
  }

  /** Whether one of them refers to this file. */
  use(file: string): boolean {
    return this.used.size > 0 && this.used.has(identityOf(file));
  }

  /** The kustomization that has this file as a patch, but in a comment. */
  withIdlePatch(file: string): Kustomization | undefined {
    return this.idlePatches.size === 0 ? undefined : this.idlePatches.get(identityOf(file));
  }

  private load(source: SourceFile): Kustomization {
    const known = this.loaded.get(identityOf(source.name));
    if (known) return known;
    const [folder, document] = [dirname(source.name), firstDocument(source)];
    const references: Reference[] = [];
    const kustomization = { folder, source, document, references };
    this.loaded.set(identityOf(source.name), kustomization);
    for (const [path, written] of stringsAt(document, referringFields)) {
      const file = fileNamed(folder, path, written);
      const inner = kustomizationNames.map((name) => sourceAt(join(file, name))).find((one) => one !== undefined);
      references.push({ written, path, file, included: inner && this.load(inner) });
      this.used.add(identityOf(file));
      if (configuringLists.includes(path[0]))
        this.useConfigured(folder, sourceAt(file) ?? { name: file, text: written });
    }
    for (const written of idlePatchesIn(source.text))
      this.idlePatches.set(identityOf(join(folder, written)), kustomization);
    return kustomization;
  }

  private useConfigured(folder: string, configuration: SourceFile): void {
    for (const document of readDocuments(configuration)) {
      if (!("value" in document)) continue;
      for (const [path, written] of stringsAt(document, configuredFields))
        this.used.add(identityOf(fileNamed(folder, path, written)));
    }
  }
}

/** Flux has a kind called Kustomization too, which is a manifest like any other, whatever its file is called. */
function isForKustomize(source: SourceFile): boolean {
  return stringAt(firstDocument(source)?.value, "apiVersion")?.startsWith("kustomize.toolkit.fluxcd.io/") !== true;
}

/** A kustomization and all that it includes, each before those that it includes. */
export function withIncluded(root: Kustomization): Kustomization[] {
  const found = new Set([root]);
  for (const { references } of found) for (const { included } of references) if (included) found.add(included);
  return [...found];
}

export function identityOf(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return resolve(file);
  }
}

function fileNamed(folder: string, path: JsonPath, written: string): string {
  // A generator's file may be given a key: "key=file".
  const file = path.at(-2) === "files" ? written.replace(/^[^=]*=/, "") : written;
  return isAbsolute(file) ? file : join(folder, file);
}

/** The strings in fields such as "patches.*.path", where "*" stands for each item of a list. */
function stringsAt(document: Document | undefined, fields: readonly string[]): [JsonPath, string][] {
  const root = document?.value;
  const step = (paths: readonly JsonPath[], key: string): JsonPath[] =>
    paths.flatMap((path) => (key === "*" ? itemPaths(root, ...path) : [[...path, key]]));
  return fields
    .flatMap((field) => field.split(".").reduce<JsonPath[]>(step, [[]]))
    .flatMap((path): [JsonPath, string][] => {
      const text = stringAt(root, ...path);
      return text === undefined ? [] : [[path, text]];
    });
}
