// Finds the Pod Security controls that a Namespace's labels ask for, by running each on Pods that violate them all.
import { loadReference } from "../../engines/reference";
import { groupedBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { inventoryOf } from "../../kubernetes/inventory";
import type { Catalogue, Instance } from "../catalogue/load";

const UNCONFINED = { type: "Unconfined" };

/** This Pod violates every control of the baseline level, at every version. */
const PRIVILEGED = {
  metadata: { annotations: { "seccomp.security.alpha.kubernetes.io/pod": "unconfined" } },
  spec: {
    hostNetwork: true,
    securityContext: { sysctls: [{ name: "kernel.panic", value: "1" }] },
    volumes: [{ name: "host", hostPath: { path: "/" } }],
    containers: [
      {
        name: "main",
        ports: [{ containerPort: 80, hostPort: 80 }],
        livenessProbe: { tcpSocket: { host: "example.com", port: 80 } },
        securityContext: {
          privileged: true,
          procMount: "Unmasked",
          capabilities: { add: ["SYS_ADMIN"] },
          appArmorProfile: UNCONFINED,
          seccompProfile: UNCONFINED,
          seLinuxOptions: { user: "root" },
          windowsOptions: { hostProcess: true },
        },
      },
    ],
  },
};

/** This Pod violates every control that the restricted level adds. */
const UNRESTRICTED = {
  metadata: {},
  spec: {
    volumes: [{ name: "share", nfs: { server: "example.com", path: "/" } }],
    containers: [{ name: "main", securityContext: { runAsUser: 0 } }],
  },
};

/** A user's policy that shadows a control does not count as one, because it may do anything. */
export function isControl({ policy }: Instance, { stages }: Catalogue): boolean {
  return stages.get(policy.id) === "pod-security" && "where" in policy.defaults;
}

export function followsLabels({ policy, params }: Instance): boolean {
  return (params.where ?? policy.defaults.where) !== "everywhere";
}

/** The `controls` that apply in a namespace, ignoring their scopes and exemptions. */
export async function controlsInForce(
  controls: readonly Instance[],
  name: string,
  namespace: JsonObject | undefined,
): Promise<Set<Instance>> {
  const inventory = inventoryOf(namespace ? [namespace] : []);
  const pods = [PRIVILEGED, UNRESTRICTED].map(({ metadata, spec }) => ({
    ...{ apiVersion: "v1", kind: "Pod", spec },
    metadata: { ...metadata, name: "probe", namespace: name },
  }));
  const inForce = new Set<Instance>();
  // A finding names its policy but not its instance, so only instances with equal parameters run together.
  for (const alike of groupedBy(controls, ({ params }) => JSON.stringify(params))) {
    const reference = await loadReference(alike.map((one) => ({ ...one, scope: undefined, exemptions: undefined })));
    const broken = new Set(pods.flatMap((pod) => reference.findings(pod, inventory)).map(({ policy }) => policy));
    for (const instance of alike) if (broken.has(instance.policy.id)) inForce.add(instance);
  }
  return inForce;
}
