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

/** One Kubernetes object, or one AdmissionReview, and where it was written. */
export interface Manifest {
  readonly source: SourceFile;
  readonly document: JsonObject;
  /** Where a part of the document is written or, if it is not, the nearest part above it. */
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
