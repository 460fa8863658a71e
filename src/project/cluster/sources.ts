// Reads the paths of `--cluster`: manifests, charts, kustomizations and at most one snapshot.
import { resolve } from "node:path";
import type { ServerProfile } from "../../kubernetes/profiles";
import { joinSets, type ManifestSet, renderManifests } from "../../manifests";
import { withoutReleaseAnnotations } from "../../manifests/helm/ownership";
import { InputError, requireManifests } from "../../manifests/inputs";
import { manifestWithoutText } from "../../manifests/manifest";
import { entriesAt } from "../../manifests/read";
import type { PathFilter } from "../../manifests/walk";
import { UserError } from "../../support/errors";
import { isSnapshotFile, readSnapshot } from "./snapshot/format";
import { SnapshotReader } from "./snapshot/reader";

export function snapshotAmong(paths: readonly string[]): SnapshotReader | undefined {
  const files = paths
    .flatMap((path) => entriesAt(path))
    .filter(({ is, file }) => is === "file" && isSnapshotFile(file));
  const [first, second] = new Map(files.map(({ file }) => [resolve(file), file])).values();
  if (second !== undefined) throw new UserError(`${first ?? ""} and ${second} are both snapshots; give --cluster one`);
  return first === undefined ? undefined : new SnapshotReader(first, readSnapshot(first));
}

/** All but the snapshot. A chart is rendered with its own values, as it is installed. */
export async function renderClusterPaths(paths: readonly string[], profile: ServerProfile): Promise<ManifestSet> {
  const filter: PathFilter = (file) =>
    isSnapshotFile(file) ? { is: "excluded", file, reason: "a snapshot" } : undefined;
  const set = await renderManifests(paths, { profile, filter });
  const { manifests, skipped, errors } = set;
  if (errors.length > 0) throw new InputError({ manifests: [], skipped: [], errors });
  if (!set.paths.some(({ is }) => is === "excluded")) requireManifests(paths, set);
  return {
    manifests: manifests
      .filter(({ rendering }) => rendering?.releases?.includes("install") ?? true)
      // The name of its release is not known.
      .map((one) => (one.rendering?.helm ? { ...one, document: withoutReleaseAnnotations(one.document) } : one)),
    skipped,
    errors,
  };
}

/** Every object at the paths, for a command that does not ask for particular ones. */
export async function readClusterPaths(paths: readonly string[], profile: ServerProfile): Promise<ManifestSet> {
  const snapshot = snapshotAmong(paths);
  const source = { name: snapshot?.name ?? "", text: "" };
  const manifests = snapshot?.objects.map((object) => manifestWithoutText(source, object));
  return joinSets([{ manifests }, await renderClusterPaths(paths, profile)]);
}
