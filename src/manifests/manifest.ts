import type { JsonObject, JsonPath } from "../support/json";

export interface SourceFile {
  /** The path as the user would write it. */
  readonly name: string;
  readonly text: string;
}

/** Lines and columns are counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Place {
  readonly source: SourceFile;
  readonly position: Position;
}

/** A key that one mapping is given more than once. */
export interface DuplicateKey {
  /** From the manifest's root; it ends with the key. */
  readonly path: JsonPath;
  /** Where the key is repeated, or the "<<" that brings it in again. */
  readonly position: Position;
}

/** The two ways in which Helm renders a chart. */
export type Release = "install" | "upgrade";

/** What made a manifest out of other files. */
export interface Rendering {
  /** The chart's or the kustomization's folder. */
  readonly root: string;
  /** Of a chart: the renderings that hold this very object. */
  readonly releases?: readonly Release[];
}

/** The values that a template draws anew each time, such as a generated password. */
export interface NondeterministicPaths {
  readonly paths: readonly JsonPath[];
  /** In a cluster the template may find the stored values with `lookup`, and keep them. */
  readonly mayBeLookedUp: boolean;
}

/** One Kubernetes object, or one AdmissionReview, and where it was written. */
export interface Manifest {
  readonly source: SourceFile;
  readonly document: JsonObject;
  /** The document holds the last value of each. */
  readonly duplicates: readonly DuplicateKey[];
  /** Keys that a later "<<" gives another value. The document holds the merged one, as kubectl sends it. */
  readonly overwrittenByMerge?: readonly DuplicateKey[];
  readonly rendering?: Rendering;
  readonly nondeterministic?: NondeterministicPaths;
  /** Where a part of the document is written or, if it is not, the nearest part above it. An entry is at its key. */
  locate(path: JsonPath): Position;
  /** Where a part is written, if that is in another file than `source`: in a patch, say. */
  locateElsewhere?(path: JsonPath): Place | undefined;
}

/** The file and the position to show for a part of a manifest. */
export function placeOf(manifest: Manifest, path: JsonPath): Place {
  return manifest.locateElsewhere?.(path) ?? { source: manifest.source, position: manifest.locate(path) };
}

/** Input that was not judged, and why. */
export interface InputNote {
  readonly file: string;
  readonly position?: Position;
  readonly reason: string;
}

export interface ManifestSet {
  readonly manifests: readonly Manifest[];
  /** Input that is no manifest. */
  readonly skipped: readonly InputNote[];
  /** Input that could not be read. */
  readonly errors: readonly InputNote[];
}

export function joinSets(sets: readonly Partial<ManifestSet>[]): ManifestSet {
  return {
    manifests: sets.flatMap((set) => set.manifests ?? []),
    skipped: sets.flatMap((set) => set.skipped ?? []),
    errors: sets.flatMap((set) => set.errors ?? []),
  };
}
