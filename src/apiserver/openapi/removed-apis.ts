// The versions of built-in kinds that Kubernetes once served.

export interface Removal {
  readonly apiVersion: string;
  /** If omitted, the entry covers every kind that another version of the group still serves. */
  readonly kinds?: readonly string[];
  /** The first release without it. */
  readonly release: string;
  /** What to use instead, for a kind that no version serves now. */
  readonly instead?: string;
}

const POD_SECURITY = "label the namespace with pod-security.kubernetes.io/enforce instead";
const MUTATING_WEBHOOK = "use a mutating admission webhook instead";

/** The first entry that matches is used. */
export const REMOVALS: readonly Removal[] = [
  {
    apiVersion: "admissionregistration.k8s.io/v1alpha1",
    kinds: ["InitializerConfiguration"],
    release: "1.14",
    instead: MUTATING_WEBHOOK,
  },
  {
    apiVersion: "admissionregistration.k8s.io/v1beta1",
    kinds: ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"],
    release: "1.22",
  },
  {
    apiVersion: "admissionregistration.k8s.io/v1beta1",
    kinds: ["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"],
    release: "1.34",
  },
  { apiVersion: "apiextensions.k8s.io/v1beta1", release: "1.22" },
  { apiVersion: "apiregistration.k8s.io/v1beta1", release: "1.22" },
  { apiVersion: "apps/v1beta1", kinds: ["ControllerRevision", "Deployment", "StatefulSet"], release: "1.16" },
  { apiVersion: "apps/v1beta2", release: "1.16" },
  {
    apiVersion: "auditregistration.k8s.io/v1alpha1",
    kinds: ["AuditSink"],
    release: "1.19",
    instead: "give the API server an audit webhook instead",
  },
  { apiVersion: "authentication.k8s.io/v1beta1", kinds: ["TokenReview"], release: "1.22" },
  { apiVersion: "authorization.k8s.io/v1beta1", release: "1.22" },
  { apiVersion: "autoscaling/v2beta1", release: "1.25" },
  { apiVersion: "autoscaling/v2beta2", release: "1.26" },
  { apiVersion: "batch/v1beta1", kinds: ["CronJob"], release: "1.25" },
  { apiVersion: "batch/v2alpha1", kinds: ["CronJob"], release: "1.21" },
  { apiVersion: "certificates.k8s.io/v1beta1", release: "1.22" },
  { apiVersion: "coordination.k8s.io/v1beta1", release: "1.22" },
  { apiVersion: "discovery.k8s.io/v1beta1", release: "1.25" },
  { apiVersion: "events.k8s.io/v1beta1", release: "1.25" },
  {
    apiVersion: "extensions/v1beta1",
    kinds: ["DaemonSet", "Deployment", "NetworkPolicy", "ReplicaSet"],
    release: "1.16",
  },
  { apiVersion: "extensions/v1beta1", kinds: ["Ingress"], release: "1.22" },
  { apiVersion: "extensions/v1beta1", kinds: ["PodSecurityPolicy"], release: "1.16", instead: POD_SECURITY },
  {
    apiVersion: "extensions/v1beta1",
    kinds: ["ThirdPartyResource"],
    release: "1.8",
    instead: "write a CustomResourceDefinition instead",
  },
  { apiVersion: "flowcontrol.apiserver.k8s.io/v1beta1", release: "1.26" },
  { apiVersion: "flowcontrol.apiserver.k8s.io/v1beta2", release: "1.29" },
  { apiVersion: "flowcontrol.apiserver.k8s.io/v1beta3", release: "1.32" },
  { apiVersion: "networking.k8s.io/v1beta1", kinds: ["Ingress", "IngressClass"], release: "1.22" },
  { apiVersion: "node.k8s.io/v1beta1", release: "1.25" },
  { apiVersion: "policy/v1beta1", kinds: ["PodDisruptionBudget"], release: "1.25" },
  { apiVersion: "policy/v1beta1", kinds: ["PodSecurityPolicy"], release: "1.25", instead: POD_SECURITY },
  { apiVersion: "rbac.authorization.k8s.io/v1beta1", release: "1.22" },
  { apiVersion: "scheduling.k8s.io/v1beta1", release: "1.22" },
  { apiVersion: "settings.k8s.io/v1alpha1", kinds: ["PodPreset"], release: "1.20", instead: MUTATING_WEBHOOK },
  { apiVersion: "storage.k8s.io/v1alpha1", kinds: ["VolumeAttributesClass"], release: "1.35" },
  { apiVersion: "storage.k8s.io/v1beta1", kinds: ["CSIStorageCapacity"], release: "1.27" },
  {
    apiVersion: "storage.k8s.io/v1beta1",
    kinds: ["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"],
    release: "1.22",
  },
];

/** What else must change when a kind moves to the version that is served now. */
export const MIGRATIONS: Readonly<Record<string, string>> = {
  CustomResourceDefinition: "In v1, spec.scope is required, and each entry of spec.versions has its own schema.",
  DaemonSet: "In apps/v1, spec.selector is required.",
  Deployment: "In apps/v1, spec.selector is required.",
  Ingress: "In v1, each path needs a pathType, and a backend names its Service in service.name and service.port.",
  MutatingWebhookConfiguration: "In v1, each webhook needs sideEffects and admissionReviewVersions.",
  PodDisruptionBudget: "In policy/v1, an empty selector selects every Pod of the namespace.",
  ReplicaSet: "In apps/v1, spec.selector is required.",
  StatefulSet: "In apps/v1, spec.selector is required.",
  ValidatingWebhookConfiguration: "In v1, each webhook needs sideEffects and admissionReviewVersions.",
};
