// Reads the objects of a live cluster that affect whether the checked manifests are admitted.
import { mapConcurrently } from "../../support/concurrency";
import { type JsonObject, stringAt } from "../../support/json";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { type Review, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import type { Manifest, ManifestSet } from "../../manifests";
import { type ReadResult, Kubectl, type ServedKind } from "../../toolchain/kubectl";
import { serviceReservations } from "../../admission/checks/server-references/reservations";

export interface LiveClusterQuery {
  /** The objects that are checked. */
  readonly manifests: readonly Manifest[];
  /** The kinds that policies look up, in any namespace. */
  readonly lookups: readonly string[];
  readonly rbac: boolean;
}

export interface LiveCluster extends ManifestSet {
  /** The kinds of which `manifests` holds every object that matters. */
  readonly listed: ReadonlySet<string>;
}

const CRD = "apiextensions.k8s.io/CustomResourceDefinition";
const API_SERVICE = "apiregistration.k8s.io/APIService";
const CLUSTER_KINDS = [
  "Namespace",
  "Node",
  "storage.k8s.io/StorageClass",
  "scheduling.k8s.io/PriorityClass",
  "node.k8s.io/RuntimeClass",
  ...["WebhookConfiguration", "AdmissionPolicy", "AdmissionPolicyBinding"].flatMap((kind) =>
    ["Mutating", "Validating"].map((type) => `admissionregistration.k8s.io/${type}${kind}`),
  ),
];
const NAMESPACE_KINDS = ["ResourceQuota", "LimitRange", "ServiceAccount"];
/** Read in every namespace, so that a finding can point out a grant to the wrong account or in the wrong namespace. */
const RBAC_KINDS = [
  "ServiceAccount",
  ...["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"].map((kind) => `rbac.authorization.k8s.io/${kind}`),
];
const MAX_CONCURRENT_CALLS = 6;
const NAMESPACE_NAME = /^[a-z0-9-]+$/;

/**
 * Kinds that the user may not read are reported as skipped. Throws a UserError if the cluster cannot be read at all.
 */
export async function readLiveCluster(
  context: string,
  { manifests, lookups, rbac }: LiveClusterQuery,
): Promise<LiveCluster> {
  const kubectl = new Kubectl(context);
  const { kinds, silentGroups } = await kubectl.discover();
  const served = (keys: readonly string[]): ServedKind[] => [...new Set(keys)].flatMap((key) => kinds.get(key) ?? []);
  const reviews = manifests.flatMap(({ document }) => reviewOf(document) ?? []);
  const namespaces = [...new Set(reviews.flatMap((review) => namespacesOf(review, kinds.get(review.kind))))];

  // Any Service in the cluster may have taken a node port or an address.
  const reservesPortOrAddress = reviews.some(
    ({ kind, subject }) => kind === "Service" && serviceReservations(subject).length > 0,
  );
  const clusterWideKinds = served([
    ...CLUSTER_KINDS,
    ...(reservesPortOrAddress ? ["Service"] : []),
    ...(rbac ? RBAC_KINDS : []),
    ...lookups,
  ]);
  const clusterWide = await kubectl.list(clusterWideKinds);
  // A user who may not list a kind across the cluster may still list it in the checked namespaces.
  const refused = clusterWideKinds.filter((kind) => isRefused(kind, clusterWide));
  const fullyListed = clusterWideKinds.filter((kind) => !refused.includes(kind));
  const perNamespaceKinds = served([...NAMESPACE_KINDS, ...refused.map(({ key }) => key)]).filter(
    (kind) => kind.namespaced && !fullyListed.includes(kind),
  );
  const references = [
    ...reviews.flatMap((review) => referencesFor(review, kinds)),
    ...namespaces.flatMap((name) => referenceTo(kinds.get("Namespace"), name)),
  ].filter(({ key }) => !fullyListed.some((kind) => kind.key === key));
  const [byName, perNamespace] = await Promise.all([
    kubectl.find(distinct(references.map(({ object }) => object))),
    mapConcurrently(namespaces, MAX_CONCURRENT_CALLS, (namespace) => kubectl.list(perNamespaceKinds, namespace)),
  ]);

  const responses = [clusterWide, ...perNamespace, byName];
  const source = { name: `context ${context}`, text: "" };
  const unavailable = [...lookups, ...reviews.map(({ kind }) => kind)].filter((key) =>
    silentGroups.includes(groupAndKind(key).group),
  );
  const reasons = [
    ...responses.flatMap(({ refusals }) => refusals.map(({ reason }) => reason)),
    ...unavailable.map((key) => `the server of ${key} does not answer`),
  ];
  const complete = [
    ...fullyListed,
    ...perNamespaceKinds.filter(
      (kind) => !lookups.includes(kind.key) && !perNamespace.some((response) => isRefused(kind, response)),
    ),
  ];
  // The CRD and APIService of each checked custom kind were requested by name, so none is missing unless that failed.
  const hasDefinitions =
    unavailable.length === 0 && !served([CRD, API_SERVICE]).some((kind) => isRefused(kind, byName));
  return {
    manifests: responses
      .flatMap(({ objects }) => objects)
      .map((document) => ({ source, document, duplicates: [], locate: () => ({ line: 1, column: 1 }) })),
    skipped: distinct(reasons).map((reason) => ({
      file: source.name,
      reason: `not read, so checks that need it may miss a finding: ${reason}`,
      mayHideFindings: true,
    })),
    errors: [],
    listed: new Set([...complete.map(({ key }) => key), ...(hasDefinitions ? [CRD, API_SERVICE] : [])]),
  };
}

function isRefused({ group, plural }: ServedKind, { refusals }: ReadResult): boolean {
  return refusals.some((refusal) => refusal.group === group && refusal.plural === plural);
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

/** References to the object's stored version and, for a custom kind, to its CRD and APIService. */
function referencesFor(review: Review, kinds: ReadonlyMap<string, ServedKind>): ObjectReference[] {
  const kind = kinds.get(review.kind);
  if (!kind) return [];
  const apiVersion = nonEmptyStringAt(review.subject, "apiVersion") ?? kind.apiVersion;
  const name = stringAt(review.subject, "metadata", "name") ?? "";
  const namespaces = kind.namespaced ? namespacesOf(review, kind) : [undefined];
  const stored = namespaces.flatMap((namespace) => referenceTo({ ...kind, apiVersion }, name, namespace));
  if (builtInKind(review.kind)) return stored;
  return [
    ...stored,
    ...referenceTo(kinds.get(CRD), `${kind.plural}.${kind.group}`),
    ...referenceTo(kinds.get(API_SERVICE), apiVersion.split("/").reverse().join(".")),
  ];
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
