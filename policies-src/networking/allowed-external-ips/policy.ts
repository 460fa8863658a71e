import { definePolicy } from "gatewright";

interface Params {
  /** The addresses that a Service may list in externalIPs, each written as the Service writes it. */
  allowedIPs: string[];
}

const DEFAULTS: Params = { allowedIPs: [] };

/**
 * Every Node sends traffic for a Service's external IPs to that Service, whoever really owns the address. So anyone who
 * can create a Service can intercept the cluster's traffic to any host (CVE-2020-8554).
 *
 * ## Differences from gatekeeper-library
 *
 * Each address that is not allowed is a separate finding.
 */
export default definePolicy({
  id: "allowed-external-ips",
  description: "A Service claims only external IPs that are on the list.",
  gatekeeperKind: "K8sExternalIPs",
  match: "Service",
  params: DEFAULTS,
  check({ spec }, { params, deny }): void {
    const otherwise = params.allowedIPs.length > 0 ? `, or use one of ${params.allowedIPs.join(", ")}` : "";
    for (const [index, address] of (spec?.externalIPs ?? []).entries()) {
      if (!params.allowedIPs.includes(address)) {
        deny(
          `spec.externalIPs has "${address}", which is not allowed; remove it${otherwise}`,
          spec?.externalIPs,
          index,
        );
      }
    }
  },
});
