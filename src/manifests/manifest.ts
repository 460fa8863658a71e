import type { JsonObject, JsonPath } from "../json";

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

/** A key that one mapping holds more than once. */
export interface DuplicateKey {
  /** From the manifest's root; it ends with the key. */
  readonly path: JsonPath;
  /** Where the key is repeated. */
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

/** One Kubernetes object, or one AdmissionReview, and where it was written. */
export interface Manifest {
  readonly source: SourceFile;
  readonly document: JsonObject;
  /** The document holds the last value of each. */
  readonly duplicates: readonly DuplicateKey[];
  readonly rendering?: Rendering;
  /** Where a part of the document is written or, if it is not, the nearest part above it. An entry is at its key. */
  locate(path: JsonPath): Position;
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
