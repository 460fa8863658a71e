// The kinds of object that decide whether a cluster admits others.
import { kindOf } from "../../kubernetes/inventory";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { arrayAt, nonEmptyStringAt } from "../../kubernetes/review";
import { lastApplied } from "../../apiserver/apply";
import { isJsonObject, type JsonObject, objectsWithin, valueAt } from "../../support/json";
import type { Discovery, ServedKind } from "../../toolchain/kubectl";

export const CRD = "apiextensions.k8s.io/CustomResourceDefinition";
export const API_SERVICE = "apiregistration.k8s.io/APIService";

export const CLUSTER_KINDS: readonly string[] = [
  "Namespace",
  "Node",
  "storage.k8s.io/StorageClass",
  "scheduling.k8s.io/PriorityClass",
  "node.k8s.io/RuntimeClass",
];

export const NAMESPACE_KINDS: readonly string[] = ["ResourceQuota", "LimitRange", "ServiceAccount"];

export const RBAC_KINDS: readonly string[] = [
  "ServiceAccount",
  ...["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"].map((kind) => `rbac.authorization.k8s.io/${kind}`),
];

const POLICY_GROUP =
  /^(admissionregistration\.k8s\.io|(templates|constraints|mutations|config|expansion|syncset)\.gatekeeper\.sh|policies\.kyverno\.io)$/;

/** Webhook configurations and admission policies, and the policies and settings of Gatekeeper and Kyverno. */
export function isPolicyKind(key: string): boolean {
  return POLICY_GROUP.test(groupAndKind(key).group) || /^kyverno\.io\/(ClusterPolicy|Policy(Exception)?)$/.test(key);
}

export function isPolicy(object: JsonObject): boolean {
  return isPolicyKind(kindOf(object));
}

/** Those of the kinds that the cluster serves, each once. */
export function servedKinds({ kinds }: Discovery, keys: readonly string[]): ServedKind[] {
  return [...new Set(keys)].flatMap((key) => kinds.get(key) ?? []);
}

/** The kinds of the policies' parameters, each in a version that a policy asks for. */
export function paramKindsOf(policies: readonly JsonObject[], { kinds }: Discovery): ServedKind[] {
  const named = settingsIn(policies, "paramKind").flatMap((paramKind) => {
    const kind = kinds.get(kindOf(paramKind));
    return kind ? { ...kind, apiVersion: nonEmptyStringAt(paramKind, "apiVersion") ?? kind.apiVersion } : [];
  });
  return [...new Map(named.map((kind) => [kind.key, kind])).values()];
}

/** Kyverno has the same settings as an admission policy and its binding, but further down. */
export function settingsIn(policies: readonly JsonObject[], key: "paramKind" | "paramRef"): JsonObject[] {
  return policies.flatMap(({ spec }) => [...objectsWithin(spec)].map((part) => part[key])).filter(isJsonObject);
}

export function isEvent({ kind, key }: ServedKind): boolean {
  return kind === "Event" && builtInKind(key) !== undefined;
}

const CONTROLLED_KINDS = [
  "Pod",
  "apps/ReplicaSet",
  "apps/ControllerRevision",
  "batch/Job",
  "discovery.k8s.io/EndpointSlice",
];

/** Whether a controller makes the object and keeps changing or replacing it, so that no manifest describes it. */
export function isGenerated(object: JsonObject): boolean {
  const kind = kindOf(object);
  const isOwned = arrayAt(object, "metadata", "ownerReferences").length > 0;
  const isKeptUp =
    (isOwned && (CONTROLLED_KINDS.includes(kind) || !builtInKind(kind))) ||
    (kind === "coordination.k8s.io/Lease" && valueAt(object, "spec", "renewTime") !== undefined) ||
    (kind === "Endpoints" && managersOf(object).includes("kube-controller-manager"));
  return isKeptUp && lastApplied(object) === undefined;
}

function managersOf(object: JsonObject): unknown[] {
  return arrayAt(object, "metadata", "managedFields").map((entry) => valueAt(entry, "manager"));
}
