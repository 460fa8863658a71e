// The Pods, cluster state and Constraints of the benchmarks in a cluster.
import type { JsonObject } from "../../src/support/json";

export const NAMESPACES: readonly JsonObject[] = [
  { apiVersion: "v1", kind: "Namespace", metadata: { name: "web" } },
  { apiVersion: "v1", kind: "Namespace", metadata: { name: "ml", labels: { "gpu-enabled": "true" } } },
];

function pod(namespace: string, name: string, { gpus = 0, privileged = false } = {}): JsonObject {
  const probe = { tcpSocket: { port: 8080 } };
  const amounts = { cpu: "100m", memory: "128Mi", ...(gpus > 0 && { "nvidia.com/gpu": gpus }) };
  const container = {
    name: "app",
    image: "registry.example/app:1.2.3",
    ports: [{ containerPort: 8080 }],
    env: [{ name: "LOG_LEVEL", value: "info" }],
    resources: { limits: amounts, requests: amounts },
    livenessProbe: probe,
    readinessProbe: probe,
    securityContext: {
      ...(privileged ? { privileged } : { allowPrivilegeEscalation: false }),
      capabilities: { drop: ["ALL"] },
      readOnlyRootFilesystem: true,
      runAsNonRoot: true,
      runAsUser: 1000,
      seccompProfile: { type: "RuntimeDefault" },
    },
  };
  const metadata = { name, namespace, labels: { app: "bench", owner: "platform" } };
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata,
    spec: { containers: [container], ...(gpus > 0 && { nodeSelector: { accelerator: "nvidia-a100" } }) },
  };
}

/** Every bundle that is measured allows these two. */
export const ALLOWED_POD: JsonObject = pod("web", "allowed");
export const GPU_POD: JsonObject = pod("ml", "gpu", { gpus: 1 });

/** Every bundle that is measured denies this, which shows that it is in force. */
export const DENIED_POD: JsonObject = pod("web", "denied", { gpus: 1, privileged: true });

/** Its denial says how many GPUs the namespace holds. */
export const OVERSIZED_POD: JsonObject = pod("ml", "oversized", { gpus: 64 });

/** Two of them hold a GPU. */
export function neighbours(count: number): JsonObject[] {
  return Array.from({ length: count }, (_, index) => pod("ml", `neighbour-${index}`, { gpus: index < 2 ? 1 : 0 }));
}

interface LibraryTemplate {
  readonly folder: string;
  readonly kind: string;
  /** Our policy for that kind. */
  readonly id: string;
  readonly parameters?: JsonObject;
}

/** A common choice of gatekeeper-library's templates for Pods. */
export const LIBRARY_CHOICE: readonly LibraryTemplate[] = [
  {
    folder: "general/allowedrepos",
    kind: "K8sAllowedRepos",
    id: "allowed-image-prefixes",
    parameters: { repos: ["registry.example/"] },
  },
  {
    folder: "general/containerlimits",
    kind: "K8sContainerLimits",
    id: "max-container-limits",
    parameters: { cpu: "2", memory: "2Gi" },
  },
  {
    folder: "general/disallowedtags",
    kind: "K8sDisallowedTags",
    id: "disallowed-image-tags",
    parameters: { tags: ["latest"] },
  },
  {
    folder: "general/requiredlabels",
    kind: "K8sRequiredLabels",
    id: "required-labels",
    parameters: { labels: [{ key: "owner" }] },
  },
  {
    folder: "general/requiredprobes",
    kind: "K8sRequiredProbes",
    id: "required-probes",
    parameters: { probes: ["readinessProbe", "livenessProbe"], probeTypes: ["tcpSocket", "httpGet", "exec"] },
  },
  {
    folder: "pod-security-policy/allow-privilege-escalation",
    kind: "K8sPSPAllowPrivilegeEscalationContainer",
    id: "psp-privilege-escalation",
  },
  {
    folder: "pod-security-policy/capabilities",
    kind: "K8sPSPCapabilities",
    id: "psp-capabilities",
    parameters: { requiredDropCapabilities: ["ALL"] },
  },
  { folder: "pod-security-policy/host-filesystem", kind: "K8sPSPHostFilesystem", id: "psp-host-paths" },
  { folder: "pod-security-policy/host-namespaces", kind: "K8sPSPHostNamespace", id: "psp-host-namespaces" },
  {
    folder: "pod-security-policy/host-network-ports",
    kind: "K8sPSPHostNetworkingPorts",
    id: "psp-host-network",
    parameters: { hostNetwork: false },
  },
  { folder: "pod-security-policy/privileged-containers", kind: "K8sPSPPrivilegedContainer", id: "psp-privileged" },
  {
    folder: "pod-security-policy/proc-mount",
    kind: "K8sPSPProcMount",
    id: "psp-proc-mount",
    parameters: { procMount: "Default" },
  },
  {
    folder: "pod-security-policy/read-only-root-filesystem",
    kind: "K8sPSPReadOnlyRootFilesystem",
    id: "psp-read-only-root",
  },
  {
    folder: "pod-security-policy/users",
    kind: "K8sPSPAllowedUsers",
    id: "psp-users",
    parameters: { runAsUser: { rule: "MustRunAsNonRoot" } },
  },
  {
    folder: "pod-security-policy/volumes",
    kind: "K8sPSPVolumeTypes",
    id: "psp-volume-types",
    parameters: { volumes: ["configMap", "emptyDir", "projected", "secret"] },
  },
];

export const LIBRARY_CONSTRAINTS: readonly JsonObject[] = LIBRARY_CHOICE.map(({ kind, parameters }) => ({
  apiVersion: "constraints.gatekeeper.sh/v1beta1",
  kind,
  metadata: { name: kind.toLowerCase() },
  spec: { match: { kinds: [{ apiGroups: [""], kinds: ["Pod"] }] }, ...(parameters && { parameters }) },
}));
