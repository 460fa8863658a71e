// Reads what each kustomization refers to, so that those files are not also checked by themselves.
import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { type JsonPath, stringAt } from "../../support/json";
import { itemPaths } from "../../kubernetes/review";
import { type Document, firstDocument, readDocuments } from "../yaml/documents";
import { sourceAt } from "../files";
import type { SourceFile } from "../manifest";
import { commentedPatchesIn } from "./commented-patches";

export const kustomizationNames = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export interface Kustomization {
  /** The path as the user would write it. */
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
  private readonly inputs = new Map<Kustomization, string[]>();
  private readonly users = new Map<string, Kustomization[]>();
  private readonly resources = new Set<string>();
  private readonly generatorInputs = new Set<string>();
  private readonly commentedPatches = new Map<string, Kustomization>();
  private readonly outermost = new Map<string, Kustomization>();

  constructor(files: readonly string[]) {
    const given = files.flatMap((file) => sourceAt(file) ?? []).filter(isForKustomize);
    const all = given.map((source) => this.load(source));
    const includedBy = new Map(all.map((one) => [one, withIncluded(one)]));
    for (const one of all) {
      // Kustomizations that include each other are all built, so that kustomize can report the cycle.
      const isIncluded = all.some(
        (other) => includedBy.get(other)?.includes(one) && !includedBy.get(one)?.includes(other),
      );
      if (!isIncluded) this.outermost.set(canonicalPath(one.source.name), one);
    }
    for (const [root, included] of includedBy) {
      for (const file of new Set(included.flatMap((one) => this.inputs.get(one) ?? [])))
        this.users.set(file, [...(this.users.get(file) ?? []), root]);
    }
  }

  /** The kustomization in this file, if no other includes it. */
  outermostAt(file: string): Kustomization | undefined {
    return this.outermost.size === 0 ? undefined : this.outermost.get(canonicalPath(file));
  }

  /** The kustomizations of the input whose builds would read this file. */
  using(file: string): readonly Kustomization[] {
    return this.users.size === 0 ? [] : (this.users.get(canonicalPath(file)) ?? []);
  }

  /** Whether a kustomization takes whole objects from this file, unlike from a patch or a generator's input. */
  hasResource(file: string): boolean {
    return this.resources.has(canonicalPath(file));
  }

  /** Whether a kustomization makes this file a value of a ConfigMap or a Secret. */
  generatesFrom(file: string): boolean {
    return this.generatorInputs.has(canonicalPath(file));
  }

  /** The kustomization that lists this file as a commented-out patch. */
  withCommentedPatch(file: string): Kustomization | undefined {
    return this.commentedPatches.size === 0 ? undefined : this.commentedPatches.get(canonicalPath(file));
  }

  private load(source: SourceFile): Kustomization {
    const known = this.loaded.get(canonicalPath(source.name));
    if (known) return known;
    const [folder, document] = [dirname(source.name), firstDocument(source)];
    const references: Reference[] = [];
    const kustomization = { folder, source, document, references };
    this.loaded.set(canonicalPath(source.name), kustomization);
    const inputs = [source.name];
    for (const [path, written] of stringsAt(document, referringFields)) {
      const file = fileNamed(folder, path, written);
      const inner = kustomizationNames.map((name) => sourceAt(join(file, name))).find((one) => one !== undefined);
      references.push({ written, path, file, included: inner && this.load(inner) });
      inputs.push(file);
      if (path[0] === "resources" || path[0] === "bases") this.resources.add(canonicalPath(file));
      if (path.at(-2) === "files") this.generatorInputs.add(canonicalPath(file));
      if (configuringLists.includes(path[0]))
        inputs.push(...configuredFiles(folder, sourceAt(file) ?? { name: file, text: written }));
    }
    this.inputs.set(kustomization, inputs.map(canonicalPath));
    for (const written of commentedPatchesIn(source.text))
      this.commentedPatches.set(canonicalPath(join(folder, written)), kustomization);
    return kustomization;
  }
}

function configuredFiles(folder: string, configuration: SourceFile): string[] {
  return [...readDocuments(configuration)]
    .flatMap((document) => ("value" in document ? stringsAt(document, configuredFields) : []))
    .map(([path, written]) => fileNamed(folder, path, written));
}

export function isComponent({ document }: Kustomization): boolean {
  return stringAt(document?.value, "kind") === "Component";
}

/** Flux has a kind called Kustomization too, which is a manifest like any other, whatever its file is called. */
function isForKustomize(source: SourceFile): boolean {
  return stringAt(firstDocument(source)?.value, "apiVersion")?.startsWith("kustomize.toolkit.fluxcd.io/") !== true;
}

/** A kustomization and all that it includes, directly or not, outermost first. */
export function withIncluded(root: Kustomization): Kustomization[] {
  const reached = new Set([root]);
  for (const { references } of reached) for (const { included } of references) if (included) reached.add(included);
  return [...reached];
}

export function canonicalPath(file: string): string {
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
