import { readManifests } from ".";
import { UserError } from "../support/errors";
import type { InputNote, Manifest, ManifestSet } from "./manifest";
import { describeNote } from "./notes";

/** The input is of no use. `set` says why, for a report that lists each cause. */
export class InputError extends UserError {
  constructor(
    readonly set: ManifestSet,
    lines: readonly string[] = set.errors.map(describeNote),
  ) {
    super(lines.join("\n"));
  }
}

/** Paths that hold no manifest at all must not look like a pass. */
export function requireManifests(paths: readonly string[], set: ManifestSet): ManifestSet {
  if (paths.length === 0 || set.manifests.length > 0) return set;
  if (set.errors.length > 0) throw new InputError(set);
  const notes: InputNote[] = [...set.skipped, ...(set.paths ?? []).filter((path) => path.is === "excluded")];
  throw new InputError(set, [`no manifest found in ${paths.join(", ")}`, ...notes.map(describeNote)]);
}

/** Reads manifests for a command that needs all of its input, so a file that cannot be read is a UserError. */
export function readAllOrFail(paths: readonly string[]): ManifestSet {
  const set = requireManifests(paths, readManifests(paths));
  if (set.errors.length > 0) throw new InputError({ ...set, manifests: [], skipped: [] });
  return set;
}

/** Reads a file in which every document must be a manifest. */
export function readEveryManifest(file: string): readonly Manifest[] {
  const { manifests, skipped } = readAllOrFail([file]);
  if (skipped.length > 0) throw new UserError(skipped.map(describeNote).join("\n"));
  return manifests;
}
