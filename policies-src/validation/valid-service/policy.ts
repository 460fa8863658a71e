import { definePolicy, type ObjectMeta, type Server } from "gatewright";
import { isEnabled } from "../feature-gates";
import { checkString, checkValue, type Deny, noneOf, outside } from "../field-checks";
import { dnsSubdomainError } from "../names";
import { labelError } from "../selectors";
import { checkClusterIps } from "./cluster-ips";
import { checkExposure } from "./exposure";
import { checkPorts } from "./ports";
import { hasKnownType, type ServiceSpec, serviceType } from "./service-type";

const TOPOLOGY_MODE = "service.kubernetes.io/topology-mode";
const OLD_TOPOLOGY_MODE = "service.kubernetes.io/topology-aware-hints";

/**
 * What a Service may hold depends on its type and on how many ports it has. When the API server refuses it, the Pods
 * behind it run and cannot be reached.
 *
 * ## What it denies
 *
 * - Missing, unnamed or repeated ports.
 * - Invalid addresses, IP families or selectors.
 * - Fields that do not go with the Service's type.
 *
 * ## Limits
 *
 * The policy does not know the cluster's network. It allows a `clusterIP` outside the Service range, and IPv6 or
 * `RequireDualStack` on a single-stack cluster. An address or node port that is already taken is reported by the
 * built-in check `server-references`.
 */
export default definePolicy({
  id: "valid-service",
  description: "A Service has valid ports, addresses and selector, and only the fields that go with its type.",
  match: "Service",
  check(service, { deny, server }): void {
    const { metadata } = service;
    const spec: ServiceSpec = service.spec ?? {};
    if (serviceType(spec) === "ExternalName") {
      if (!spec.externalName)
        deny("spec.externalName is missing; name the host that the Service stands for", spec, "type");
      checkString(deny, "spec", spec, "externalName", (host) => dnsSubdomainError(host.replace(/\.$/, "")));
    } else if ((spec.ports ?? []).length === 0 && spec.clusterIP !== "None") {
      deny(
        "spec.ports is missing or empty; list a port, or set clusterIP to None for a headless Service",
        service,
        "spec",
      );
    }

    checkPorts(deny, spec);
    checkRouting(deny, metadata, spec);
    checkTrafficDistribution(deny, spec, server);
    checkClusterIps(deny, spec);
    if (hasKnownType(spec)) checkExposure(deny, metadata, spec);
  },
});

function checkTrafficDistribution(deny: Deny, spec: ServiceSpec, server: Server): void {
  if (isEnabled(server, "PreferSameTrafficDistribution")) {
    checkValue(deny, "spec", spec, "trafficDistribution", noneOf(["PreferClose", "PreferSameZone", "PreferSameNode"]));
  } else if (isEnabled(server, "ServiceTrafficDistribution")) {
    checkValue(deny, "spec", spec, "trafficDistribution", (choice: string) =>
      choice === "PreferClose" ? undefined : "is not supported before Kubernetes 1.34; use PreferClose",
    );
  }
}

function checkRouting(deny: Deny, { annotations }: ObjectMeta, spec: ServiceSpec): void {
  for (const [key, value] of Object.entries(spec.selector ?? {})) {
    const error = labelError(key, value);
    if (error !== undefined) deny(`spec.selector ${error}`, spec.selector, key);
  }
  if (spec.sessionAffinity === "ClientIP") {
    const config = spec.sessionAffinityConfig?.clientIP;
    checkValue(deny, "spec.sessionAffinityConfig.clientIP", config, "timeoutSeconds", outside(1, 86400));
  }

  const [mode, oldMode] = [annotations?.[TOPOLOGY_MODE], annotations?.[OLD_TOPOLOGY_MODE]];
  if (mode !== undefined && oldMode !== undefined && mode !== oldMode) {
    deny(
      `the annotations ${TOPOLOGY_MODE} and ${OLD_TOPOLOGY_MODE} disagree; remove the second`,
      annotations,
      OLD_TOPOLOGY_MODE,
    );
  }
}
