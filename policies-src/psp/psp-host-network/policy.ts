import { definePolicy, type Integer } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkHostNamespaces, hostPortOf } from "../../pod-security/host";
import { type ExemptParams, checkedContainers } from "../containers";
import { THIS_POLICY } from "../wording";

interface Params extends ExemptParams {
  /** Whether a Pod may use the host's network. `exemptImages` makes no exception to this. */
  hostNetwork: boolean;
  /** The lowest allowed host port. */
  min: Integer;
  /** The highest allowed host port. */
  max: Integer;
}

const PARAMS: Params = { ...EXEMPT_IMAGES, hostNetwork: false, min: 0, max: 65535 };

/**
 * On the host's network a Pod escapes NetworkPolicies and reaches whatever listens on the node's loopback. With a host
 * port it can take traffic that was meant for one of the node's services.
 *
 * ## Differences from gatekeeper-library
 *
 * - One port outside the range is enough for a denial. In gatekeeper-library, this holds for the Rego but not for the
 *   CEL.
 * - In a Pod with `hostNetwork`, a `containerPort` counts as a host port.
 * - `hostPort: 0` means no host port.
 */
export default definePolicy({
  id: "psp-host-network",
  description: "A Pod uses the host's network only if that is allowed, and only host ports in a given range.",
  gatekeeperKind: "K8sPSPHostNetworkingPorts",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    const { hostNetwork, min, max } = params;
    if (!hostNetwork) checkHostNamespaces(deny, pod.spec, ["hostNetwork"], THIS_POLICY);

    const field = pod.spec.hostNetwork === true ? "containerPort" : "hostPort";
    const fix = max < 1 || max < min ? "use a Service" : `use a ${field} from ${min} to ${max}, or a Service`;
    for (const { name, ports } of checkedContainers(pod, params)) {
      for (const port of ports ?? []) {
        const taken = hostPortOf(pod.spec, port);
        if (taken === undefined || (min <= taken && taken <= max)) continue;
        deny(
          `container "${name}" takes port ${taken} of the host by its ${field}, which is not allowed; ${fix}`,
          port,
          field,
        );
      }
    }
  },
});
