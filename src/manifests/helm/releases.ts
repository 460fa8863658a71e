// Renders a chart as an install and as an upgrade, and combines the two into one manifest set.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { memoized } from "../../support/memo";
import { kindOf } from "../../kubernetes/inventory";
import { metadataName, nonEmptyStringAt } from "../../kubernetes/review";
import type {
  HelmRelease,
  InputNote,
  Manifest,
  ManifestSet,
  NondeterministicPaths,
  Release,
  SourceFile,
} from "../manifest";
import { RandomValues } from "./nondeterminism";
import { helmRoleOf, hookEventsOf, outlastsInstall } from "./roles";
import type { Templated, Templater } from "./templater";

type ByRelease<T> = readonly (readonly [Release, T])[];

/** An object that is the same in both is one manifest. `describe` gets the output of the first. */
export async function renderReleases(
  templater: Templater,
  describe: (output: string) => Promise<HelmRelease>,
): Promise<ManifestSet> {
  const { renderings, randomValues } = await renderAll(templater);
  const joined = joinEqual(
    renderings.map(([release, set]) => [release, set.manifests.filter((one) => isAppliedBy(release, one))] as const),
    (manifest) => [manifest.source.name, randomValues.withoutRandomValues(manifest), manifest.duplicates],
  );
  const notesOf = (part: "errors" | "skipped" | "unanswered"): InputNote[] =>
    joinEqual(
      renderings.map(([release, set]) => [release, set[part]] as const),
      (note) => note,
    ).map(({ item: note, releases }) =>
      releases.length === renderings.length ? note : { ...note, reason: `on ${releases.join()}, ${note.reason}` },
    );
  const [skipped, lookups] = [notesOf("skipped"), notesOf("unanswered")];
  const helm = {
    ...(await describe(renderings[0]?.[1].output ?? "")),
    lookedUp: [...templater.lookedUp],
    unanswered: [...lookups, ...skipped],
  };

  const keyOf = (document: JsonObject): string => objectKey(document, helm.namespace);
  const stored = new Map(helm.stored?.objects?.map((object) => [keyOf(object), object]));
  const [installed, upgraded] = renderings.map(
    ([, set]) => new Map(set.manifests.map(({ document }) => [keyOf(document), document])),
  );
  const nondeterministicPathsIn = (manifest: Manifest): NondeterministicPaths | undefined => {
    const [paths, key] = [randomValues.pathsIn(manifest), keyOf(manifest.document)];
    const isKept = (path: JsonPath): boolean =>
      upgraded?.has(key) === true && valueAt(installed?.get(key), ...path) === valueAt(upgraded.get(key), ...path);
    return paths.length > 0 ? { paths, kept: templater.hasLookups ? paths.filter(isKept) : [] } : undefined;
  };
  const uncertainLinesOf = memoized((template: SourceFile) =>
    lookups.length > 0 ? templater.dependence().enclosingLinesOf(template) : undefined,
  );
  const manifests = joined.map(({ item: manifest, releases, indexIn }): Manifest => ({
    ...manifest,
    rendering: {
      root: templater.chart.root,
      isFromCrds: manifest.rendering?.isFromCrds,
      releases,
      helm,
      indexIn,
      uncertainLines: uncertainLinesOf(manifest.source),
    },
    nondeterministic: nondeterministicPathsIn(manifest),
    previous: helmRoleOf(manifest) === "resource" ? stored.get(keyOf(manifest.document)) : undefined,
  }));
  // Without an object, no finding can carry these.
  const unreported = manifests.length === 0 ? lookups.map((note) => ({ ...note, mayHideFindings: true })) : [];
  return { manifests, skipped: [...skipped, ...unreported], errors: notesOf("errors") };
}

/** A value that differs when one release is rendered twice, such as a generated password, is random. */
async function renderAll(
  templater: Templater,
): Promise<{ renderings: ByRelease<Templated>; randomValues: RandomValues }> {
  if (templater.helm.stored) {
    const upgrade = await templater.render("upgrade");
    const again = upgrade.errors.length > 0 ? upgrade : await templater.render("upgrade");
    return { renderings: [["upgrade", upgrade]], randomValues: new RandomValues(upgrade.manifests, again.manifests) };
  }
  const installing = templater.render("install");
  const installed = templater.hasLookups ? (await installing).manifests.filter(outlastsInstall) : [];
  const [install, upgrade] = await Promise.all([installing, templater.render("upgrade", installed)]);
  const [first, second] = [install, upgrade].map(({ manifests }) => manifests.map(({ document }) => document));
  const isDeterministic = !templater.hasLookups && isDeepStrictEqual(first, second);
  const again = isDeterministic ? [] : (await templater.render("install")).manifests;
  return {
    renderings: [
      ["install", install],
      ["upgrade", upgrade],
    ],
    randomValues: new RandomValues(install.manifests, again),
  };
}

interface Joined<T> {
  readonly item: T;
  readonly releases: readonly Release[];
  readonly indexIn: Partial<Record<Release, number>>;
}

/** Each distinct item with the releases that hold it. An item that one release holds twice is listed twice. */
function joinEqual<T>(lists: ByRelease<readonly T[]>, comparable: (item: T) => unknown): Joined<T>[] {
  const joined = new Map<string, Joined<T>>();
  for (const [release, items] of lists) {
    for (const [index, item] of items.entries()) {
      let key = JSON.stringify(comparable(item));
      while (joined.get(key)?.releases.includes(release)) key += "+";
      const known = joined.get(key) ?? { item, releases: [], indexIn: {} };
      joined.set(key, {
        ...known,
        releases: [...known.releases, release],
        indexIn: { ...known.indexIn, [release]: index },
      });
    }
  }
  return [...joined.values()];
}

/** Helm renders every hook in both releases. A test, rollback or delete hook may run after either. */
function isAppliedBy(release: Release, manifest: Manifest): boolean {
  const other = release === "install" ? "upgrade" : "install";
  const isOfOther = (event: string): boolean => event === `pre-${other}` || event === `post-${other}`;
  return helmRoleOf(manifest) !== "hook" || !hookEventsOf(manifest.document).every(isOfOther);
}

/** A stored manifest leaves the namespace out where the template does. */
function objectKey(document: JsonObject, namespace: string): string {
  return JSON.stringify([
    kindOf(document),
    nonEmptyStringAt(document, "metadata", "namespace") ?? namespace,
    metadataName(document),
  ]);
}
