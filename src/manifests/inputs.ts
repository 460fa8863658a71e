import { readManifests } from ".";
import { UserError } from "../support/errors";
import type { InputNote, Manifest, ManifestSet } from "./manifest";
import { describeNote } from "./notes";

/** Paths that hold no manifest at all must not look like a pass. */
export function requireManifests(paths: readonly string[], set: ManifestSet): ManifestSet {
  if (paths.length === 0 || set.manifests.length > 0) return set;
  throwIfAny(set.errors);
  throw new UserError([`no manifest found in ${paths.join(", ")}`, ...set.skipped.map(describeNote)].join("\n"));
}

/** Reads manifests for a command that needs all of its input, so a file that cannot be read is a UserError. */
export function readAllOrFail(paths: readonly string[]): ManifestSet {
  const set = requireManifests(paths, readManifests(paths));
  throwIfAny(set.errors);
  return set;
}

/** Reads a file in which every document must be a manifest. */
export function readEveryManifest(file: string): readonly Manifest[] {
  const { manifests, skipped } = readAllOrFail([file]);
  throwIfAny(skipped);
  return manifests;
}

function throwIfAny(notes: readonly InputNote[]): void {
  if (notes.length > 0) throw new UserError(notes.map(describeNote).join("\n"));
}
