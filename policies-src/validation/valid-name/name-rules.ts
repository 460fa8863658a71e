import type { KubernetesObject } from "gatewright";
import { dnsLabelError, dnsSubdomainError, letterFirstLabelError, pathSegmentError } from "../names";
import { groupOf, isBuiltIn } from "../object-kinds";

const LOOSELY_NAMED = [
  "APIService",
  "CertificateSigningRequest",
  "ClusterRole",
  "ClusterRoleBinding",
  "ClusterTrustBundle",
  "IPAddress",
  "LeaseCandidate",
  "PodDisruptionBudget",
  "Role",
  "RoleBinding",
];

/** Well-known groups that have API servers of their own, whose names need not be DNS subdomains. */
const AGGREGATED_GROUP =
  /(^|\.)(metrics\.k8s\.io|openshift\.io|packages\.operators\.coreos\.com|porch\.kpt\.dev)$|^projectcalico\.org$/;

const CLUSTER_SCOPED = [
  "APIService",
  "CSIDriver",
  "CSINode",
  "CertificateSigningRequest",
  "CustomResourceDefinition",
  "FlowSchema",
  "IPAddress",
  "MutatingWebhookConfiguration",
  "Namespace",
  "Node",
  "PersistentVolume",
  "PriorityLevelConfiguration",
  "ResourceSlice",
  "ServiceCIDR",
  "ValidatingAdmissionPolicy",
  "ValidatingAdmissionPolicyBinding",
  "ValidatingWebhookConfiguration",
  "VolumeAttachment",
];

/** Validates a name by the rule of the object's kind. `isRelaxed` lets a Service's name start with a digit. */
export function objectNameError(object: KubernetesObject, name: string, isRelaxed: boolean): string | undefined {
  const kind = isBuiltIn(object) ? object.kind : "";
  const isLoose =
    LOOSELY_NAMED.includes(kind) ||
    (kind === "Event" && object.apiVersion === "v1") ||
    AGGREGATED_GROUP.test(groupOf(object.apiVersion));
  if (isLoose) return pathSegmentError(name);
  if (kind === "Service") return isRelaxed ? dnsLabelError(name) : letterFirstLabelError(name);
  if (kind === "Namespace" || kind === "StatefulSet") return dnsLabelError(name);
  return dnsSubdomainError(name);
}

/** These kinds have no rule of their own for names, and the general one refuses "." and ".." only as whole names. */
export function acceptsDotPrefix(object: KubernetesObject, prefix: string): boolean {
  const hasNoRule =
    (isBuiltIn(object) && ["CertificateSigningRequest", "PodDisruptionBudget"].includes(object.kind)) ||
    (object.kind === "Event" && object.apiVersion === "v1");
  return hasNoRule && (prefix === "." || prefix === "..");
}

/** The scope of a custom kind is in its CRD, which is not read, so it is guessed from the kind's name. */
export function isClusterScoped(object: KubernetesObject): boolean {
  return /^Cluster[A-Z]|Class$/.test(object.kind) || (isBuiltIn(object) && CLUSTER_SCOPED.includes(object.kind));
}
