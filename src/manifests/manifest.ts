import type { JsonObject, JsonPath } from "../support/json";

export interface SourceFile {
  /** The path as the user would write it. */
  readonly name: string;
  readonly text: string;
}

/** Stands for the file of an object that `--live` has read from a cluster. */
export const CLUSTER_SOURCE: SourceFile = { name: "<cluster>", text: "" };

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
  /** The path from the manifest's root. It ends with the key. */
  readonly path: JsonPath;
  /** Where the key is repeated, or the "<<" that brings it in again. */
  readonly position: Position;
}

/** The two ways in which Helm renders a chart. */
export type Release = "install" | "upgrade";

/** The release that a chart is rendered for. */
export interface HelmRelease {
  readonly name: string;
  readonly namespace: string;
  /** The major version of the Helm that rendered it. */
  readonly helmMajor: number;
  /** The chart's Chart.yaml, at which a finding about the release points. */
  readonly source?: SourceFile;
  /** True if the user has named no release, so that `name` is only a placeholder. */
  readonly isUnnamed?: boolean;
  /** Set if the cluster is known to have the release. The chart is then rendered only as an upgrade. */
  readonly stored?: StoredRelease;
  /** Set if the release's Secret may come near the limit of its size. */
  readonly record?: ReleaseRecord;
  /** What the cluster has answered to `lookup`. A report must hide the values of the Secrets among these. */
  readonly lookedUp?: readonly JsonObject[];
  /** The calls of `lookup` whose answers are not known, and the templates that failed for lack of them. */
  readonly unanswered?: readonly InputNote[];
}

/** What the cluster says about a release. If only its objects show it, little is known. */
export interface StoredRelease {
  /** The number and the status of its last revision. */
  readonly revision?: number;
  readonly status?: string;
  /** Helm 4 goes on applying a release in the way in which it was last applied. */
  readonly applyMode?: "client-side" | "server-side";
  /** The manifest of the deployed revision, without its hooks. */
  readonly objects?: readonly JsonObject[];
  /** The values that the user gave to the deployed revision. */
  readonly values?: JsonObject;
}

/** The Secret in which Helm would store a release. */
export interface ReleaseRecord {
  /** An estimate of the size of its data. */
  readonly bytes: number;
  /** What takes the most room in it, largest first. */
  readonly largest: readonly string[];
}

/** The chart or kustomization that produced a manifest. */
export interface Rendering {
  /** The chart's or the kustomization's folder. */
  readonly root: string;
  /** For a chart, the releases that render this exact object. */
  readonly releases?: readonly Release[];
  readonly helm?: HelmRelease;
  /** Whether it comes from the crds/ folder of the chart or of a subchart. */
  readonly isFromCrds?: boolean;
  /** Its index in Helm's output for each release. Helm sorts both the resources and the hooks by kind. */
  readonly indexIn?: Partial<Record<Release, number>>;
  /** The lines of its template that may render differently, because the answer to a `lookup` is not known. */
  readonly uncertainLines?: ReadonlySet<number>;
}

/** The values that a template generates anew each time, such as a random password. */
export interface NondeterministicPaths {
  readonly paths: readonly JsonPath[];
  /** Those whose values the upgrade finds with `lookup`, and keeps. */
  readonly kept: readonly JsonPath[];
}

/** One Kubernetes object, or one AdmissionReview, and where it was written. */
export interface Manifest {
  readonly source: SourceFile;
  readonly document: JsonObject;
  /** Keys that are written more than once. The document holds the last value of each. */
  readonly duplicates: readonly DuplicateKey[];
  /** Keys that a later "<<" gives another value. The document holds the merged one, as kubectl sends it. */
  readonly overwrittenByMerge?: readonly DuplicateKey[];
  readonly rendering?: Rendering;
  readonly nondeterministic?: NondeterministicPaths;
  /** The same object in the manifest of the release that the cluster has. */
  readonly previous?: JsonObject;
  /** The charts and kustomizations of the input that make their own version of this object. */
  readonly includedBy?: readonly string[];
  /** The paths of the values that SOPS has encrypted. The document holds placeholders there. */
  readonly encrypted?: readonly JsonPath[];
  /** The position of a path or, if it is absent, of its nearest ancestor. A mapping's entry is located at its key. */
  locate(path: JsonPath): Position;
  /** The position of a path that is written in a file other than `source`, such as a patch. */
  locateElsewhere?(path: JsonPath): Place | undefined;
}

/** An object that no file holds. */
export function manifestWithoutText(source: SourceFile, document: JsonObject): Manifest {
  return { source, document, duplicates: [], locate: () => ({ line: 1, column: 1 }) };
}

/** Whether the object is already in the cluster, and is checked to see whether it would be admitted again. */
export function isRunning({ source }: Pick<Manifest, "source">): boolean {
  return source === CLUSTER_SOURCE;
}

/** The file and the position to show for a part of a manifest. */
export function placeOf(manifest: Manifest, path: JsonPath): Place {
  return manifest.locateElsewhere?.(path) ?? { source: manifest.source, position: manifest.locate(path) };
}

/** Input that was not checked, and why. */
export interface InputNote {
  /** Empty for an error that belongs to no file. */
  readonly file: string;
  readonly position?: Position;
  readonly reason: string;
  /** True if what was skipped is, or probably should have held, something for the cluster. */
  readonly mayHideFindings?: boolean;
}

export interface ManifestSet {
  readonly manifests: readonly Manifest[];
  /** Input that is not a manifest. */
  readonly skipped: readonly InputNote[];
  /** Input that could not be read. */
  readonly errors: readonly InputNote[];
  /** Where all of this came from: each path that was named or found, once. */
  readonly paths?: readonly InputPath[];
}

export type InputPath =
  | { readonly is: "read"; readonly file: string; readonly content: ManifestSet }
  | { readonly is: "excluded"; readonly file: string; readonly reason: string }
  /** A folder is checked through the paths in it, and a part of a chart or a kustomization through the whole. */
  | { readonly is: "indirect"; readonly file: string; readonly reason: string; readonly through: readonly InputPath[] };

export function joinSets(sets: readonly Partial<ManifestSet>[]): ManifestSet {
  return {
    manifests: sets.flatMap((set) => set.manifests ?? []),
    skipped: sets.flatMap((set) => set.skipped ?? []),
    errors: sets.flatMap((set) => set.errors ?? []),
  };
}

export function placeOfManifest(manifest: Manifest): string {
  return `${manifest.source.name}:${manifest.locate([]).line}`;
}

/** The file, chart or kustomization of a manifest. Objects of one origin are certain to be applied together. */
export function originOf({ rendering, source }: Manifest): string {
  return rendering?.root ?? source.name;
}
