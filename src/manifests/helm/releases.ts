// Combines a chart's install and upgrade renderings into one manifest set.
import { isJsonObject, type JsonObject, stringAt } from "../../support/json";
import { builtInKind } from "../../kubernetes/kinds";
import { reviewOf } from "../../kubernetes/review";
import type { HelmRelease, NondeterministicPaths, InputNote, Manifest, ManifestSet, Release } from "../manifest";
import { RandomValues } from "./nondeterminism";
import type { Chart } from "./chart";
import { mayReachLookup } from "./lookups";

type ByRelease<T> = readonly (readonly [Release, T])[];

/** An object that is the same in both is one manifest. */
export async function renderReleases(
  chart: Chart,
  helm: HelmRelease,
  render: (release: Release) => Promise<ManifestSet>,
): Promise<ManifestSet> {
  const [install, upgrade] = await Promise.all([render("install"), render("upgrade")]);
  const renderings: ByRelease<ManifestSet> = [
    ["install", install],
    ["upgrade", upgrade],
  ];
  const [first, second] = [install, upgrade].map((set) =>
    JSON.stringify(set.manifests.map(({ document }) => document)),
  );
  // A value that differs between two installs, such as a generated password, is not a difference between releases.
  const randomValues = new RandomValues(install.manifests, first === second ? [] : (await render("install")).manifests);
  const applied = renderings.map(
    ([release, set]) => [release, set.manifests.filter(({ document }) => isAppliedBy(release, document))] as const,
  );
  const manifests = joinEqual(applied, (manifest) => [
    manifest.source.name,
    randomValues.withoutRandomValues(manifest),
    manifest.duplicates,
  ]);
  const clusterScoped = clusterScopedKinds(manifests.map(([{ document }]) => document));
  const errors = joinEqual(
    renderings.map(([release, set]) => [release, set.errors] as const),
    (note) => note,
  );
  const nondeterministicPathsIn = (manifest: Manifest): NondeterministicPaths | undefined => {
    const paths = randomValues.pathsIn(manifest);
    return paths.length > 0 ? { paths, mayBeLookedUp: mayReachLookup(manifest.source, chart) } : undefined;
  };
  return {
    manifests: manifests.map(([manifest, releases]): Manifest => ({
      ...manifest,
      document: inNamespace(manifest.document, helm.namespace, clusterScoped),
      rendering: { root: chart.root, releases, helm },
      nondeterministic: nondeterministicPathsIn(manifest),
    })),
    skipped: [],
    errors: errors.map(([note, releases]): InputNote =>
      releases.length === renderings.length ? note : { ...note, reason: `on ${releases.join()}, ${note.reason}` },
    ),
  };
}

/** Each distinct item with the releases that hold it. An item that one release holds twice is listed twice. */
function joinEqual<T>(lists: ByRelease<readonly T[]>, comparable: (item: T) => unknown): [T, Release[]][] {
  const joined = new Map<string, [T, Release[]]>();
  for (const [release, items] of lists) {
    for (const item of items) {
      let key = JSON.stringify(comparable(item));
      while (joined.get(key)?.[1].includes(release)) key += "+";
      const [first, releases] = joined.get(key) ?? [item, []];
      joined.set(key, [first, [...releases, release]]);
    }
  }
  return [...joined.values()];
}

/** Helm renders every hook in both releases. A test, rollback or delete hook may run after either. */
function isAppliedBy(release: Release, document: JsonObject): boolean {
  const events = stringAt(document, "metadata", "annotations", "helm.sh/hook")?.toLowerCase().split(",");
  const other = release === "install" ? "upgrade" : "install";
  return !events?.every((event) => [`pre-${other}`, `post-${other}`].includes(event.trim()));
}

function clusterScopedKinds(documents: readonly JsonObject[]): string[] {
  return documents
    .filter((crd) => crd.kind === "CustomResourceDefinition" && stringAt(crd, "spec", "scope") === "Cluster")
    .map((crd) => [stringAt(crd, "spec", "group"), stringAt(crd, "spec", "names", "kind")].join("/"));
}

function inNamespace(document: JsonObject, namespace: string, clusterScoped: readonly string[]): JsonObject {
  const { metadata } = document;
  const kind = reviewOf(document)?.kind ?? "";
  const isNamespaced = builtInKind(kind)?.namespaced ?? !clusterScoped.includes(kind);
  if (!isNamespaced || !isJsonObject(metadata) || (metadata.namespace ?? "") !== "") return document;
  return { ...document, metadata: { ...metadata, namespace } };
}
