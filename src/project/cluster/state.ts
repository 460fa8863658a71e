// Reads the objects of a cluster that affect whether the checked manifests are admitted. A live cluster and its snapshot
// are asked the same questions, and so give the same findings.
import { serviceReservations } from "../../admission/checks/server-references/reservations";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { nonEmptyStringAt, type Review, reviewOf } from "../../kubernetes/review";
import { isRunning, type Manifest, type ManifestSet, manifestWithoutText } from "../../manifests/manifest";
import { mapConcurrently } from "../../support/concurrency";
import { type JsonObject, stringAt } from "../../support/json";
import {
  type ClusterReader,
  joinResults,
  MAX_CONCURRENT_CALLS,
  type ReadResult,
  refusalOf,
  type ServedKind,
} from "../../toolchain/kubectl";
import {
  API_SERVICE,
  CLUSTER_KINDS,
  CRD,
  isPolicy,
  isPolicyKind,
  NAMESPACE_KINDS,
  paramKindsOf,
  RBAC_KINDS,
  servedKinds,
  settingsIn,
} from "./kinds";

export interface StateQuery {
  /** The objects that are checked. */
  readonly manifests: readonly Manifest[];
  /** Objects that are added to the cluster's. A policy among them may take its parameters from the cluster. */
  readonly planned?: readonly Manifest[];
  /** The kinds that policies look up, in any namespace. */
  readonly lookups: readonly string[];
  /** Gives the further kinds that the cluster's own policies look up. */
  readonly lookupsOf?: (policies: readonly JsonObject[]) => Promise<readonly string[]>;
  readonly rbac: boolean;
}

export interface ClusterState extends ManifestSet {
  /** The kinds of which `manifests` holds every object that matters. */
  readonly listed: ReadonlySet<string>;
  /** The kinds that could not be listed in full, so that the cluster may have further objects that matter. */
  readonly unlisted: ReadonlySet<string>;
}

const NAMESPACE_NAME = /^[a-z0-9-]+$/;

/** With more namespaces than this, one call for the whole cluster is faster than one for each. */
const MAX_SEPARATE_NAMESPACES = 12;

/** Kinds that the user may not read are reported as skipped. Throws a UserError if the cluster cannot be read at all. */
export async function readState(reader: ClusterReader, query: StateQuery): Promise<ClusterState> {
  const { manifests, planned = [], lookupsOf, rbac } = query;
  const discovery = await reader.discover();
  const { kinds, silentGroups } = discovery;
  const reviews = reviewsOf(manifests);
  const namespaces = [...new Set(reviews.flatMap((review) => namespacesOf(review, kinds.get(review.kind))))];

  const policyKinds = [...kinds.values()].filter(({ key, isStored }) => isStored && isPolicyKind(key));
  // Any Service in the cluster may have taken a node port or an address.
  const reservesPortOrAddress = reviews.some(
    ({ kind, subject }) => kind === "Service" && serviceReservations(subject).length > 0,
  );
  const firstKinds = servedKinds(discovery, [
    ...CLUSTER_KINDS,
    ...policyKinds.map(({ key }) => key),
    ...(reservesPortOrAddress ? ["Service"] : []),
    ...(namespaces.length > MAX_SEPARATE_NAMESPACES ? NAMESPACE_KINDS : []),
    // These are read in every namespace, so that a finding can point out a grant in the wrong one.
    ...(rbac ? RBAC_KINDS : []),
    ...query.lookups,
  ]);
  const first = await reader.list(firstKinds);
  const policies = [...first.objects, ...[...planned, ...manifests].map(({ document }) => document)].filter(isPolicy);
  const paramKinds = paramKindsOf(policies, discovery);
  const lookups = [...query.lookups, ...((await lookupsOf?.(policies)) ?? [])];
  const asksAuthorizer = policies.some(({ spec }) => /\bauthorizer\b/.test(JSON.stringify(spec ?? null)));
  const secondKinds = distinct([
    ...paramKinds,
    ...servedKinds(discovery, [...lookups, ...(asksAuthorizer ? RBAC_KINDS : [])]),
  ]).filter(({ key }) => !firstKinds.some((kind) => kind.key === key));
  const clusterWide = joinResults([first, await reader.list(secondKinds)]);

  // A user who may not list a kind across the cluster may still list it in the checked namespaces, or get it by name.
  const refused = [...firstKinds, ...secondKinds].filter((kind) => refusalOf(kind, clusterWide));
  const fullyListed = [...firstKinds, ...secondKinds].filter((kind) => !refused.includes(kind)).map(({ key }) => key);
  const perNamespaceKinds = distinct([...servedKinds(discovery, NAMESPACE_KINDS), ...refused]).filter(
    ({ key, namespaced }) => namespaced && !fullyListed.includes(key),
  );
  const references = [
    ...reviewsOf(manifests.filter((one) => !isRunning(one))).flatMap((review) => storedVersionOf(review, kinds)),
    ...reviews.flatMap((review) => definitionsOf(kindOfReview(review, kinds), kinds)),
    ...namespaces.flatMap((name) => referenceTo(kinds.get("Namespace"), name)),
    ...paramKinds.flatMap((kind) => [...definitionsOf(kind, kinds), ...namedParams(kind, policies, namespaces)]),
  ].filter(({ key }) => !fullyListed.includes(key));
  const [byName, perNamespace] = await Promise.all([
    reader.find(distinct(references.map(({ object }) => object))),
    mapConcurrently(namespaces, MAX_CONCURRENT_CALLS, (name) => reader.list(perNamespaceKinds, name)).then(joinResults),
  ]);

  const unavailable = [...lookups, ...reviews.map(({ kind }) => kind)].filter((key) =>
    silentGroups.includes(groupAndKind(key).group),
  );
  const neededEverywhere = [...lookups, ...[...policyKinds, ...paramKinds].map(({ key }) => key)];
  // The CRD and APIService of each checked custom kind were requested by name, so none is missing unless that failed.
  const hasDefinitions =
    unavailable.length === 0 && !servedKinds(discovery, [CRD, API_SERVICE]).some((kind) => refusalOf(kind, byName));
  const listed = new Set([
    ...fullyListed,
    ...perNamespaceKinds
      .filter((kind) => !neededEverywhere.includes(kind.key) && !refusalOf(kind, perNamespace))
      .map(({ key }) => key),
    ...(hasDefinitions ? [CRD, API_SERVICE] : []),
  ]);
  const silence = unavailable.map((key) => `the server of ${key} does not answer`);
  return {
    ...stateOf(reader, joinResults([clusterWide, perNamespace, byName]), silence),
    listed,
    unlisted: new Set([...refused, ...perNamespaceKinds].map(({ key }) => key).filter((key) => !listed.has(key))),
  };
}

export function stateOf({ name }: ClusterReader, read: ReadResult, otherReasons: readonly string[] = []): ManifestSet {
  const source = { name, text: "" };
  return {
    manifests: read.objects.map((document) => manifestWithoutText(source, document)),
    skipped: distinct([...read.refusals.map(({ reason }) => reason), ...otherReasons]).map((reason) => ({
      file: name,
      reason: `not read, so checks that need it may miss a finding: ${reason}`,
      mayHideFindings: true,
    })),
    errors: [],
  };
}

function reviewsOf(manifests: readonly Manifest[]): Review[] {
  return manifests.flatMap(({ document }) => reviewOf(document) ?? []);
}

/** An invalid namespace name is left for validation to report, and is not requested. */
function namespacesOf({ subject }: Review, kind: ServedKind | undefined): string[] {
  const namespace = nonEmptyStringAt(subject, "metadata", "namespace") ?? "default";
  return kind?.namespaced !== false && NAMESPACE_NAME.test(namespace) ? [namespace] : [];
}

interface ObjectReference {
  readonly key: string;
  readonly object: JsonObject;
}

type Kinds = ReadonlyMap<string, ServedKind>;

/** The kind in the version that the object is written in. */
function kindOfReview(review: Review, kinds: Kinds): ServedKind | undefined {
  const kind = kinds.get(review.kind);
  return kind && { ...kind, apiVersion: nonEmptyStringAt(review.subject, "apiVersion") ?? kind.apiVersion };
}

function storedVersionOf(review: Review, kinds: Kinds): ObjectReference[] {
  const kind = kindOfReview(review, kinds);
  const name = stringAt(review.subject, "metadata", "name") ?? "";
  const namespaces = kind?.namespaced ? namespacesOf(review, kind) : [undefined];
  return namespaces.flatMap((namespace) => referenceTo(kind, name, namespace));
}

/** References to the CRD and the APIService of a custom kind. */
function definitionsOf(kind: ServedKind | undefined, kinds: Kinds): ObjectReference[] {
  if (!kind || builtInKind(kind.key)) return [];
  return [
    ...referenceTo(kinds.get(CRD), `${kind.plural}.${kind.group}`),
    ...referenceTo(kinds.get(API_SERVICE), kind.apiVersion.split("/").reverse().join(".")),
  ];
}

/** A `paramRef` that names no namespace means that of each checked object. */
function namedParams(kind: ServedKind, policies: readonly JsonObject[], checked: readonly string[]): ObjectReference[] {
  return settingsIn(policies, "paramRef").flatMap((reference) => {
    const [name = "", written] = ["name", "namespace"].map((key) => nonEmptyStringAt(reference, key));
    const namespaces = written === undefined ? checked : [written].filter((one) => NAMESPACE_NAME.test(one));
    return kind.namespaced ? namespaces.flatMap((one) => referenceTo(kind, name, one)) : referenceTo(kind, name);
  });
}

/** Returns nothing for a name that cannot be part of a URL. */
function referenceTo(of: ServedKind | undefined, name: string, namespace?: string): ObjectReference[] {
  if (!of || /^\.{0,2}$|[/%]/.test(name)) return [];
  return [
    {
      key: of.key,
      object: { apiVersion: of.apiVersion, kind: of.kind, metadata: { name, ...(namespace && { namespace }) } },
    },
  ];
}

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
