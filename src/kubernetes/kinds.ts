import type { BuiltInKinds } from "../sdk/kinds";

export interface BuiltInKind {
  /** The version that the API server prefers. */
  version: string;
  namespaced: boolean;
}

/** What a stock Kubernetes 1.34 serves, by "group/Kind", or "Kind" for the core group. */
export const BUILT_IN_KINDS: Readonly<Record<string, BuiltInKind>> = {
  Binding: { version: "v1", namespaced: true },
  ComponentStatus: { version: "v1", namespaced: false },
  ConfigMap: { version: "v1", namespaced: true },
  Endpoints: { version: "v1", namespaced: true },
  Event: { version: "v1", namespaced: true },
  LimitRange: { version: "v1", namespaced: true },
  Namespace: { version: "v1", namespaced: false },
  Node: { version: "v1", namespaced: false },
  PersistentVolume: { version: "v1", namespaced: false },
  PersistentVolumeClaim: { version: "v1", namespaced: true },
  Pod: { version: "v1", namespaced: true },
  PodTemplate: { version: "v1", namespaced: true },
  ReplicationController: { version: "v1", namespaced: true },
  ResourceQuota: { version: "v1", namespaced: true },
  Secret: { version: "v1", namespaced: true },
  Service: { version: "v1", namespaced: true },
  ServiceAccount: { version: "v1", namespaced: true },
  "admissionregistration.k8s.io/MutatingWebhookConfiguration": { version: "v1", namespaced: false },
  "admissionregistration.k8s.io/ValidatingAdmissionPolicy": { version: "v1", namespaced: false },
  "admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding": { version: "v1", namespaced: false },
  "admissionregistration.k8s.io/ValidatingWebhookConfiguration": { version: "v1", namespaced: false },
  "apiextensions.k8s.io/CustomResourceDefinition": { version: "v1", namespaced: false },
  "apiregistration.k8s.io/APIService": { version: "v1", namespaced: false },
  "apps/ControllerRevision": { version: "v1", namespaced: true },
  "apps/DaemonSet": { version: "v1", namespaced: true },
  "apps/Deployment": { version: "v1", namespaced: true },
  "apps/ReplicaSet": { version: "v1", namespaced: true },
  "apps/StatefulSet": { version: "v1", namespaced: true },
  "authentication.k8s.io/SelfSubjectReview": { version: "v1", namespaced: false },
  "authentication.k8s.io/TokenReview": { version: "v1", namespaced: false },
  "authorization.k8s.io/LocalSubjectAccessReview": { version: "v1", namespaced: true },
  "authorization.k8s.io/SelfSubjectAccessReview": { version: "v1", namespaced: false },
  "authorization.k8s.io/SelfSubjectRulesReview": { version: "v1", namespaced: false },
  "authorization.k8s.io/SubjectAccessReview": { version: "v1", namespaced: false },
  "autoscaling/HorizontalPodAutoscaler": { version: "v2", namespaced: true },
  "batch/CronJob": { version: "v1", namespaced: true },
  "batch/Job": { version: "v1", namespaced: true },
  "certificates.k8s.io/CertificateSigningRequest": { version: "v1", namespaced: false },
  "coordination.k8s.io/Lease": { version: "v1", namespaced: true },
  "discovery.k8s.io/EndpointSlice": { version: "v1", namespaced: true },
  "events.k8s.io/Event": { version: "v1", namespaced: true },
  "flowcontrol.apiserver.k8s.io/FlowSchema": { version: "v1", namespaced: false },
  "flowcontrol.apiserver.k8s.io/PriorityLevelConfiguration": { version: "v1", namespaced: false },
  "networking.k8s.io/IPAddress": { version: "v1", namespaced: false },
  "networking.k8s.io/Ingress": { version: "v1", namespaced: true },
  "networking.k8s.io/IngressClass": { version: "v1", namespaced: false },
  "networking.k8s.io/NetworkPolicy": { version: "v1", namespaced: true },
  "networking.k8s.io/ServiceCIDR": { version: "v1", namespaced: false },
  "node.k8s.io/RuntimeClass": { version: "v1", namespaced: false },
  "policy/PodDisruptionBudget": { version: "v1", namespaced: true },
  "rbac.authorization.k8s.io/ClusterRole": { version: "v1", namespaced: false },
  "rbac.authorization.k8s.io/ClusterRoleBinding": { version: "v1", namespaced: false },
  "rbac.authorization.k8s.io/Role": { version: "v1", namespaced: true },
  "rbac.authorization.k8s.io/RoleBinding": { version: "v1", namespaced: true },
  "resource.k8s.io/DeviceClass": { version: "v1", namespaced: false },
  "resource.k8s.io/ResourceClaim": { version: "v1", namespaced: true },
  "resource.k8s.io/ResourceClaimTemplate": { version: "v1", namespaced: true },
  "resource.k8s.io/ResourceSlice": { version: "v1", namespaced: false },
  "scheduling.k8s.io/PriorityClass": { version: "v1", namespaced: false },
  "storage.k8s.io/CSIDriver": { version: "v1", namespaced: false },
  "storage.k8s.io/CSINode": { version: "v1", namespaced: false },
  "storage.k8s.io/CSIStorageCapacity": { version: "v1", namespaced: true },
  "storage.k8s.io/StorageClass": { version: "v1", namespaced: false },
  "storage.k8s.io/VolumeAttachment": { version: "v1", namespaced: false },
  "storage.k8s.io/VolumeAttributesClass": { version: "v1", namespaced: false },
} satisfies Record<keyof BuiltInKinds, BuiltInKind> & Record<string, BuiltInKind>;

export interface WorkloadKind {
  /** The path to the pod template. */
  template: readonly string[];
  /** The path to the number of Pods that run at once. */
  replicas?: readonly string[];
}

/** The kinds whose pod template a Pod policy checks. */
export const WORKLOAD_KINDS: Readonly<Record<string, WorkloadKind>> = {
  ReplicationController: { template: ["spec", "template"], replicas: ["spec", "replicas"] },
  "apps/DaemonSet": { template: ["spec", "template"] },
  "apps/Deployment": { template: ["spec", "template"], replicas: ["spec", "replicas"] },
  "apps/ReplicaSet": { template: ["spec", "template"], replicas: ["spec", "replicas"] },
  "apps/StatefulSet": { template: ["spec", "template"], replicas: ["spec", "replicas"] },
  "batch/CronJob": {
    template: ["spec", "jobTemplate", "spec", "template"],
    replicas: ["spec", "jobTemplate", "spec", "parallelism"],
  },
  "batch/Job": { template: ["spec", "template"], replicas: ["spec", "parallelism"] },
} satisfies Partial<Record<keyof BuiltInKinds, WorkloadKind>>;

/** The parts of a key of `Kinds`. The core group is "". */
export function groupAndKind(key: string): { group: string; kind: string } {
  const slash = key.lastIndexOf("/");
  return key === "*"
    ? { group: "*", kind: "*" }
    : { group: key.slice(0, Math.max(slash, 0)), kind: key.slice(slash + 1) };
}

export function builtInKind(key: string): BuiltInKind | undefined {
  return Object.hasOwn(BUILT_IN_KINDS, key) ? BUILT_IN_KINDS[key] : undefined;
}

/** Correct for every built-in kind, and the convention for custom ones. */
export function pluralOf(kind: string): string {
  const singular = kind.toLowerCase();
  if (singular === "endpoints") return singular;
  return /[^aeiou]y$/.test(singular)
    ? `${singular.slice(0, -1)}ies`
    : `${singular}${/[sx]$/.test(singular) ? "es" : "s"}`;
}
