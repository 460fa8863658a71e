import { readManifests } from ".";
import { UserError } from "../support/errors";
import type { InputNote, Manifest, ManifestSet } from "./manifest";
import { describeNote } from "./notes";

export function placeOfManifest(manifest: Manifest): string {
  return `${manifest.source.name}:${manifest.locate([]).line}`;
}

/** Paths that hold no manifest at all must not look like a pass. */
export function someOrFail(paths: readonly string[], set: ManifestSet): ManifestSet {
  if (paths.length === 0 || set.manifests.length > 0) return set;
  refuseNotes(set.errors);
  throw new UserError([`no manifest found in ${paths.join(", ")}`, ...set.skipped.map(describeNote)].join("\n"));
}

/** Manifests for a job that has no use for a part of its input: a file that cannot be read stops it. */
export function readAllOrFail(paths: readonly string[]): ManifestSet {
  const set = someOrFail(paths, readManifests(paths));
  refuseNotes(set.errors);
  return set;
}

/** A file in which every document must be a manifest. */
export function readEveryManifest(file: string): readonly Manifest[] {
  const { manifests, skipped } = readAllOrFail([file]);
  refuseNotes(skipped);
  return manifests;
}

function refuseNotes(notes: readonly InputNote[]): void {
  if (notes.length > 0) throw new UserError(notes.map(describeNote).join("\n"));
}
