// Reads whatever `check` might ask of a cluster.
import { isDeepStrictEqual } from "node:util";
import { versionsOf } from "../../../apiserver/crd/versions";
import { Cluster } from "../../../kubernetes/cluster";
import { kindOf } from "../../../kubernetes/inventory";
import { arrayAt, groupOf, objectAt } from "../../../kubernetes/review";
import { mapConcurrently } from "../../../support/concurrency";
import { type JsonObject, valueAt } from "../../../support/json";
import { type Kubectl, MAX_CONCURRENT_CALLS, refusalOf, type ServedKind } from "../../../toolchain/kubectl";
import type { DetectedServer } from "../../profile";
import { withoutDescriptions } from "../../../apiserver/crd/descriptions";
import {
  API_SERVICE,
  CLUSTER_KINDS,
  CRD,
  isEvent,
  isGenerated,
  isPolicy,
  isPolicyKind,
  NAMESPACE_KINDS,
  paramKindsOf,
  RBAC_KINDS,
} from "../kinds";
import { requireNamespaces } from "../namespaces";
import { detectServer } from "../server";
import { withCopiedCredentials } from "./copies";
import type { KindRecord, Snapshot } from "./format";
import type { StateQuery } from "../state";
import { objectKey } from "./reader";
import { withoutAuditResults, withoutSecretValues } from "./secrets";

export interface SnapshotScope extends Pick<StateQuery, "lookups" | "lookupsOf"> {
  /** If there are any, the objects that manifests would replace are read only there. */
  readonly namespaces: readonly string[];
  /** Whether to leave out the objects that manifests would replace. */
  readonly minimal: boolean;
}

interface Listing extends Pick<KindRecord, "holds" | "reason" | "otherVersions"> {
  readonly kind: ServedKind;
  readonly objects: readonly JsonObject[];
  /** Whether the server refused what was asked. */
  readonly isRefused?: boolean;
}

interface TakenSnapshot {
  readonly snapshot: Snapshot;
  /** The server's reason for each kind that could not be read. */
  readonly unread: ReadonlyMap<string, string>;
  /** The objects that hold a copy of a Secret's value. */
  readonly revealing: readonly JsonObject[];
}

export async function takeSnapshot(
  kubectl: Kubectl,
  { lookups, lookupsOf, namespaces, minimal }: SnapshotScope,
): Promise<TakenSnapshot> {
  const server = await detectServer(kubectl);
  const discovery = await kubectl.discover();
  const all = [...discovery.kinds.values()];
  const whole = [...CLUSTER_KINDS, ...NAMESPACE_KINDS, ...RBAC_KINDS, CRD, API_SERVICE, "Service", ...lookups];
  const wholeKinds = all.filter(({ key, isStored }) => whole.includes(key) || (isStored && isPolicyKind(key)));
  const first = await listings(kubectl, wholeKinds, namespaces);
  const policies = first.flatMap(({ objects }) => objects).filter(isPolicy);
  const needed = [...paramKindsOf(policies, discovery).map(({ key }) => key), ...((await lookupsOf?.(policies)) ?? [])];

  const rest = all.filter((kind) => !wholeKinds.includes(kind));
  const neededKinds = rest.filter(({ key }) => needed.includes(key));
  const storedKinds = rest.filter((kind) => !minimal && kind.isStored && !isEvent(kind) && !neededKinds.includes(kind));
  const stored = await listings(kubectl, storedKinds, namespaces, namespaces.length > 0);
  const read = [
    ...(await Promise.all(first.map((one) => withNamedNamespaces(one, kubectl, namespaces)))),
    ...(await listings(kubectl, neededKinds, namespaces)),
    ...stored.map(withoutGenerated),
  ];
  const definitions = new Cluster(first.flatMap(({ objects }) => objects));
  const found = await mapConcurrently(read, MAX_CONCURRENT_CALLS, (listing) =>
    withOtherVersions(listing, servedVersionsOf(listing.kind, server, definitions), kubectl),
  );

  const kinds = all.map(({ key, apiVersion, plural, namespaced, isStored }): [string, KindRecord] => {
    const { holds = isStored ? [] : "all", reason, otherVersions } = found.find(({ kind }) => kind.key === key) ?? {};
    return [key, { apiVersion, plural, namespaced, isStored, holds, reason, otherVersions }];
  });
  const originals = found.flatMap((listing) => listing.objects);
  const objects = originals.map(asRecorded);
  return {
    snapshot: { kinds: Object.fromEntries(kinds), objects, server, silentGroups: discovery.silentGroups.toSorted() },
    unread: new Map(found.flatMap(({ kind, isRefused, reason = "" }) => (isRefused ? [[kind.key, reason]] : []))),
    revealing: withCopiedCredentials(objects, originals),
  };
}

/** Lists each kind across the cluster. If that is refused, or if `isNarrowed`, it is listed in `namespaces`. */
async function listings(
  kubectl: Kubectl,
  kinds: readonly ServedKind[],
  namespaces: readonly string[],
  isNarrowed = false,
): Promise<Listing[]> {
  const wide = kinds.filter(({ namespaced }) => !isNarrowed || !namespaced);
  const across = await kubectl.list(wide);
  const narrow = kinds.filter((kind) => kind.namespaced && (isNarrowed || refusalOf(kind, across)));
  const inEach = await mapConcurrently(namespaces, MAX_CONCURRENT_CALLS, async (namespace) => ({
    namespace,
    ...(await kubectl.list(narrow, namespace)),
  }));
  const cluster = new Cluster([across, ...inEach].flatMap(({ objects }) => objects));
  return kinds.map((kind): Listing => {
    const objects = cluster.objectsOf(kind.key);
    const refusal = [across, ...inEach].flatMap((result) => refusalOf(kind, result) ?? []).at(0);
    if (!refusal && wide.includes(kind)) return { kind, objects, holds: "all" };
    const holds = inEach.filter((one) => kind.namespaced && !refusalOf(kind, one)).map(({ namespace }) => namespace);
    const reason = refusal?.reason ?? `the snapshot has ${kind.key} only for the namespaces of its --namespace`;
    return { kind, objects, holds: holds.sort(), reason, isRefused: refusal !== undefined };
  });
}

/** A user who may not list Namespaces may still get their own. */
async function withNamedNamespaces(listing: Listing, kubectl: Kubectl, names: readonly string[]): Promise<Listing> {
  if (listing.kind.key !== "Namespace") return listing;
  const objects = await requireNamespaces(kubectl, names);
  return listing.isRefused ? { ...listing, objects } : listing;
}

function withoutGenerated(listing: Listing): Listing {
  const objects = listing.objects.filter((object) => !isGenerated(object));
  if (listing.holds !== "all" || objects.length === listing.objects.length) return listing;
  const reason = `the snapshot leaves out each ${listing.kind.key} that a controller has made; take it again with these policies on`;
  return { ...listing, objects, holds: "authored", reason };
}

function servedVersionsOf(
  { key, kind, group }: ServedKind,
  { served = {} }: DetectedServer,
  cluster: Cluster,
): string[] {
  const definition = cluster.definitionOf(key);
  if (definition) return versionsOf(definition).flatMap(({ name, isServed }) => (isServed ? `${group}/${name}` : []));
  return Object.keys(served).filter((version) => groupOf(version) === group && served[version]?.includes(kind));
}

/** An update sees the stored object in the version of its manifest, and only the server can convert it. */
async function withOtherVersions(listing: Listing, versions: readonly string[], kubectl: Kubectl): Promise<Listing> {
  const { kind, holds, objects } = listing;
  const others = objects.length === 0 ? [] : versions.filter((version) => version !== kind.apiVersion).sort();
  if (others.length === 0) return listing;
  const preferred = new Map(objects.map((object) => [objectKey(object), object]));
  const differs = (copy: JsonObject): boolean => {
    const object = preferred.get(objectKey(copy));
    return object !== undefined && !isDeepStrictEqual({ ...copy, apiVersion: kind.apiVersion }, object);
  };
  const [namespaces, isNarrowed] = typeof holds === "string" ? [[], false] : [holds, true];
  const read = await mapConcurrently(others, 1, (apiVersion) =>
    listings(kubectl, [{ ...kind, apiVersion }], namespaces, isNarrowed),
  );
  const converted = read.flat().filter(({ isRefused }) => !isRefused);
  return {
    ...listing,
    objects: [...objects, ...converted.flatMap((one) => one.objects).filter(differs)],
    otherVersions: converted.map((one) => one.kind.apiVersion),
  };
}

function asRecorded(object: JsonObject): JsonObject {
  if (kindOf(object) !== CRD) return withoutSecretValues(withoutAuditResults(object));
  const versions = arrayAt(object, "spec", "versions").map((version) => {
    const schema = valueAt(version, "schema", "openAPIV3Schema");
    return schema ? { ...objectAt(version), schema: { openAPIV3Schema: withoutDescriptions(schema) } } : version;
  });
  return { ...object, spec: { ...objectAt(object, "spec"), versions } };
}
