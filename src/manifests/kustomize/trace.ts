// Finds where each part of a built object is written: in its resource, in a patch, or in a kustomization's own fields.
import { isJsonObject, type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../support/json";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { matchesPattern } from "../../sdk/patterns";
import { firstDocument } from "../yaml/documents";
import { sourceAt } from "../files";
import type { Manifest, Place } from "../manifest";
import { parseManifests } from "../parse";
import { follow } from "./follow";
import { canonicalPath, isComponent, type Kustomization, withIncluded } from "./kustomization";
import { type Patch, patchesOf } from "./patches";
import { settingFor } from "./settings";

const originKey = "config.kubernetes.io/origin";

/** An object before any kustomization changed it. */
type Original = Pick<Manifest, "source" | "document" | "locate">;

export class Tracer {
  private readonly originals = new Map<string, readonly Original[]>();
  private readonly patches = new Map<Kustomization, readonly Patch[]>();

  /** `fileAt` turns a path in kustomize's annotation into one that the user would write. */
  constructor(
    private readonly root: Kustomization,
    private readonly fileAt: (origin: string) => string,
  ) {}

  manifestOf(annotated: JsonObject): Manifest {
    const document = withoutOrigin(annotated);
    const original = this.originalOf(annotated);
    return {
      source: original.source,
      document,
      // kustomize refuses duplicate keys, and resolves merges before kubectl can.
      duplicates: [],
      rendering: { root: this.root.folder },
      locate: (path) => original.locate(follow(document, path, { at: [], value: original.document })?.path ?? []),
      locateElsewhere: (path) => this.changeAt(path, document, original),
    };
  }

  private originalOf(built: JsonObject): Original {
    const origin = firstDocument({
      name: "",
      text: stringAt(built, "metadata", "annotations", originKey) ?? "",
    })?.value;
    const path = stringAt(origin, "path") ?? stringAt(origin, "configuredIn");
    const file = path === undefined ? this.root.source.name : this.fileAt(path);
    // A patch that replaces all annotations takes the origin with them, and a build without the wrapper has none.
    const files = path === undefined ? resourcesOf(this.root) : [file];
    const ofKind = files.flatMap((one) => this.originalsIn(one)).filter(({ document }) => document.kind === built.kind);
    // With namePrefix and nameSuffix, the built name contains the original one.
    const [named] = ofKind
      .filter(({ document }) => resourceName(built).includes(resourceName(document)))
      .sort(
        (a, b) =>
          resourceName(b.document).length - resourceName(a.document).length ||
          Number(sharesNamespace(b.document, built)) - Number(sharesNamespace(a.document, built)),
      );
    const originals = named ?? (ofKind.length === 1 ? ofKind[0] : undefined);
    return (
      originals ?? { source: sourceAt(file) ?? this.root.source, document: {}, locate: () => ({ line: 1, column: 1 }) }
    );
  }

  private originalsIn(file: string): readonly Original[] {
    const known = this.originals.get(file);
    if (known) return known;
    const generating = withIncluded(this.root).find(({ source }) => canonicalPath(source.name) === canonicalPath(file));
    const originals = generating
      ? generatedBy(generating)
      : parseManifests(sourceAt(file) ?? { name: file, text: "" }).manifests;
    this.originals.set(file, originals);
    return originals;
  }

  /** Where the value at `path` was changed, or undefined if it is as in the original or no change is found. */
  private changeAt(path: JsonPath, built: JsonObject, original: Original): Place | undefined {
    const own = follow(built, path, { at: [], value: original.document });
    let depth = (own?.depth ?? 0) - (own?.isIntact ? 0 : 1);
    let place: Place | undefined;
    for (const layer of this.layersOver(original)) {
      const setting = depth < path.length ? settingFor(path, built, layer) : undefined;
      if (setting) return setting;
      const patches = this.patches.get(layer) ?? patchesOf(layer).reverse();
      this.patches.set(layer, patches);
      for (const patch of patches.filter((one) => targets(one, [original.document, built]))) {
        const followed = follow(built, path, patch);
        if (followed?.isIntact && followed.depth > depth) [depth, place] = [followed.depth, patch.place(followed.path)];
      }
    }
    return place;
  }

  /** The kustomizations that may have changed an object, outermost first. */
  private layersOver({ source }: Original): Kustomization[] {
    const file = canonicalPath(source.name);
    const holds = (one: Kustomization): boolean =>
      [one.source.name, ...one.references.map((reference) => reference.file)].some(
        (name) => canonicalPath(name) === file,
      );
    return withIncluded(this.root).filter((layer) => isComponent(layer) || withIncluded(layer).some(holds));
  }
}

function resourcesOf(root: Kustomization): string[] {
  return withIncluded(root).flatMap(({ source, references }) => [
    ...references.filter(({ path }) => path[0] === "resources").map(({ file }) => file),
    source.name,
  ]);
}

function resourceName(object: Json): string {
  return stringAt(object, "metadata", "name") ?? "";
}

function sharesNamespace(one: Json, other: Json): boolean {
  return valueAt(one, "metadata", "namespace") === valueAt(other, "metadata", "namespace");
}

function withoutOrigin(built: JsonObject): JsonObject {
  const { annotations, ...metadata } = objectAt(built, "metadata") ?? {};
  if (!isJsonObject(annotations)) return built;
  const others = Object.entries(annotations).filter(([key]) => key !== originKey);
  return {
    ...built,
    metadata: others.length > 0 ? { ...metadata, annotations: Object.fromEntries(others) } : metadata,
  };
}

function generatedBy({ source, document }: Kustomization): Original[] {
  if (!document) return [];
  return Object.entries({ configMapGenerator: "ConfigMap", secretGenerator: "Secret" }).flatMap(([list, kind]) =>
    arrayAt(document.value, list).map((generator, index) => ({
      source,
      document: { kind, metadata: { name: stringAt(generator, "name") ?? "" } },
      locate: () => document.locate([list, index]),
    })),
  );
}

function targets({ target }: Patch, versions: readonly [original: JsonObject, built: JsonObject]): boolean {
  const [original, built] = versions;
  const matches = (pattern: string | undefined, text: string): boolean => {
    try {
      return pattern === undefined || matchesPattern(`^(?:${pattern})$`, text);
    } catch {
      return false;
    }
  };
  // A patch may target an intermediate name, which has only some of the prefixes and suffixes.
  const isBetween = (name = ""): boolean => name.includes(resourceName(original)) && resourceName(built).includes(name);
  const isNamed = versions.some((version) => matches(target.name, resourceName(version))) || isBetween(target.name);
  return isNamed && matches(target.kind, stringAt(built, "kind") ?? "");
}
