// The requests that run or repair a cluster. In a cluster, a policy for "*" skips them: to deny them would stop it.

/** The only subresources that a policy for "*" or "Pod" is given. They change a Pod's spec. */
export const POD_SPEC_SUBRESOURCES: readonly string[] = ["ephemeralcontainers", "resize"];

/** A Scale has no labels or annotations, so most policies for "*" would stop all scaling. */
export const SCALE_KIND = "autoscaling/Scale";

/** These are actions and questions, which the server never stores. */
export const UNSTORED_KINDS: readonly string[] = [
  "Binding",
  "authentication.k8s.io/SelfSubjectReview",
  "authentication.k8s.io/TokenRequest",
  "authentication.k8s.io/TokenReview",
  "authorization.k8s.io/LocalSubjectAccessReview",
  "authorization.k8s.io/SelfSubjectAccessReview",
  "authorization.k8s.io/SelfSubjectRulesReview",
  "authorization.k8s.io/SubjectAccessReview",
  "policy/Eviction",
];

/** Gatekeeper's own objects are in groups that end so. A policy that denied them could refuse its own repair. */
export const GATEKEEPER_GROUP_SUFFIX = ".gatekeeper.sh";

/** When a cluster component writes these, it elects a leader, or keeps nodes and Services working. */
export const VITAL_KINDS: readonly string[] = [
  "Endpoints",
  "Event",
  "Node",
  "certificates.k8s.io/CertificateSigningRequest",
  "coordination.k8s.io/Lease",
  "discovery.k8s.io/EndpointSlice",
  "events.k8s.io/Event",
  "storage.k8s.io/CSINode",
];

/** A regular expression for the user names of those components. */
export const CLUSTER_COMPONENT =
  "^system:(kube-(controller-manager|scheduler|proxy)$|node:|bootstrap:|serviceaccount:kube-system:)";

/**
 * No one chooses what these users write. Without it a new namespace can run no Pod, no volume is attached, and
 * Gatekeeper can neither create a template's CRD nor renew its certificate.
 */
export const VITAL_USERS: readonly string[] = [
  "system:apiserver",
  "system:serviceaccount:gatekeeper-system:gatekeeper-admin",
  ...["attachdetach-controller", "root-ca-cert-publisher", "service-account-controller"].map(
    (name) => `system:serviceaccount:kube-system:${name}`,
  ),
];
