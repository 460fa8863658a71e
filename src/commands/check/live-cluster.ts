// The part of a live cluster's state that bears on a deploy.
import { mapConcurrently } from "../../support/concurrency";
import { type JsonObject, stringAt } from "../../support/json";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { type Review, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import type { Manifest, ManifestSet } from "../../manifests";
import { type Answer, Kubectl, type ServedKind } from "../../toolchain/kubectl";
import { serviceReservations } from "../../admission/checks/server-references/reservations";

export interface Wanted {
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

const DEFINITION = "apiextensions.k8s.io/CustomResourceDefinition";
const API_SERVICE = "apiregistration.k8s.io/APIService";
const OF_THE_CLUSTER = [
  "Namespace",
  "Node",
  "storage.k8s.io/StorageClass",
  "scheduling.k8s.io/PriorityClass",
  "node.k8s.io/RuntimeClass",
  ...["WebhookConfiguration", "AdmissionPolicy", "AdmissionPolicyBinding"].flatMap((kind) =>
    ["Mutating", "Validating"].map((type) => `admissionregistration.k8s.io/${type}${kind}`),
  ),
];
const OF_A_NAMESPACE = ["ResourceQuota", "LimitRange", "ServiceAccount"];
/** In every namespace, because a grant to the wrong account or in the wrong place is worth naming. */
const OF_RBAC = [
  "ServiceAccount",
  ...["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"].map((kind) => `rbac.authorization.k8s.io/${kind}`),
];
const CALLS_AT_ONCE = 6;
const NAMESPACE_NAME = /^[a-z0-9-]+$/;

/** What the user may not read is among the skipped. A cluster that cannot be read at all is a UserError. */
export async function readLiveCluster(context: string, { manifests, lookups, rbac }: Wanted): Promise<LiveCluster> {
  const kubectl = new Kubectl(context);
  const { kinds, silentGroups } = await kubectl.discover();
  const served = (keys: readonly string[]): ServedKind[] => [...new Set(keys)].flatMap((key) => kinds.get(key) ?? []);
  const reviews = manifests.flatMap(({ document }) => reviewOf(document) ?? []);
  const namespaces = [...new Set(reviews.flatMap((review) => namespacesOf(review, kinds.get(review.kind))))];

  // Any Service in the cluster may have taken a node port or an address.
  const reserves = reviews.some(({ kind, subject }) => kind === "Service" && serviceReservations(subject).length > 0);
  const everywhere = served([
    ...OF_THE_CLUSTER,
    ...(reserves ? ["Service"] : []),
    ...(rbac ? OF_RBAC : []),
    ...lookups,
  ]);
  const wide = await kubectl.list(everywhere);
  // Someone who is confined to a few namespaces can still read those.
  const refused = everywhere.filter((kind) => isRefused(kind, wide));
  const whole = everywhere.filter((kind) => !refused.includes(kind));
  const local = served([...OF_A_NAMESPACE, ...refused.map(({ key }) => key)]).filter(
    (kind) => kind.namespaced && !whole.includes(kind),
  );
  const stubs = [
    ...reviews.flatMap((review) => stubsFor(review, kinds)),
    ...namespaces.flatMap((name) => stub(kinds.get("Namespace"), name)),
  ].filter(({ key }) => !whole.some((kind) => kind.key === key));
  const [named, narrow] = await Promise.all([
    kubectl.find(distinct(stubs.map(({ object }) => object))),
    mapConcurrently(namespaces, CALLS_AT_ONCE, (namespace) => kubectl.list(local, namespace)),
  ]);

  const answers = [wide, ...narrow, named];
  const source = { name: `context ${context}`, text: "" };
  const unanswered = [...lookups, ...reviews.map(({ kind }) => kind)].filter((key) =>
    silentGroups.includes(groupAndKind(key).group),
  );
  const reasons = [
    ...answers.flatMap(({ refusals }) => refusals.map(({ reason }) => reason)),
    ...unanswered.map((key) => `the server of ${key} does not answer`),
  ];
  const complete = [
    ...whole,
    ...local.filter((kind) => !lookups.includes(kind.key) && !narrow.some((answer) => isRefused(kind, answer))),
  ];
  // The definition of each checked kind that is served was asked for by name.
  const hasDefinitions =
    unanswered.length === 0 && !served([DEFINITION, API_SERVICE]).some((kind) => isRefused(kind, named));
  return {
    manifests: answers
      .flatMap(({ objects }) => objects)
      .map((document) => ({ source, document, duplicates: [], locate: () => ({ line: 1, column: 1 }) })),
    skipped: distinct(reasons).map((reason) => ({
      file: source.name,
      reason: `not read, so checks that need it may miss a fault: ${reason}`,
    })),
    errors: [],
    listed: new Set([...complete.map(({ key }) => key), ...(hasDefinitions ? [DEFINITION, API_SERVICE] : [])]),
  };
}

function isRefused({ group, plural }: ServedKind, { refusals }: Answer): boolean {
  return refusals.some((refusal) => refusal.group === group && refusal.plural === plural);
}

/** A name that no namespace can have is for validation to refuse, and not worth asking for. */
function namespacesOf({ subject }: Review, kind: ServedKind | undefined): string[] {
  const namespace = nonEmptyStringAt(subject, "metadata", "namespace") ?? "default";
  return kind?.namespaced !== false && NAMESPACE_NAME.test(namespace) ? [namespace] : [];
}

interface Stub {
  readonly key: string;
  readonly object: JsonObject;
}

/** The object's stored version and, of a custom kind, what defines or serves it. */
function stubsFor(review: Review, kinds: ReadonlyMap<string, ServedKind>): Stub[] {
  const kind = kinds.get(review.kind);
  if (!kind) return [];
  const apiVersion = nonEmptyStringAt(review.subject, "apiVersion") ?? kind.apiVersion;
  const name = stringAt(review.subject, "metadata", "name") ?? "";
  const places = kind.namespaced ? namespacesOf(review, kind) : [undefined];
  const stored = places.flatMap((namespace) => stub({ ...kind, apiVersion }, name, namespace));
  if (builtInKind(review.kind)) return stored;
  return [
    ...stored,
    ...stub(kinds.get(DEFINITION), `${kind.plural}.${kind.group}`),
    ...stub(kinds.get(API_SERVICE), apiVersion.split("/").reverse().join(".")),
  ];
}

/** None for a name that cannot be part of a URL. */
function stub(of: ServedKind | undefined, name: string, namespace?: string): Stub[] {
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
