import { definePolicy } from "gatewright";
import { checkNumber } from "../field-checks";

/**
 * The range is enforced only when the port is allocated. A Service outside it passes a dry run, and then fails in the
 * real deploy.
 */
export default definePolicy({
  id: "node-port-range",
  description:
    "A node port is in the cluster's range. A dry run does not check this, and each cluster may set its own range.",
  match: "Service",
  enforcement: "warn",
  params: {
    /** The start of the API server's --service-node-port-range. */
    first: 30000,
    /** Its end. */
    last: 32767,
  },
  check({ spec }, { params: { first, last }, deny }): void {
    if (spec?.type !== "NodePort" && spec?.type !== "LoadBalancer") return;
    const rangeFault = (port: number): string | undefined =>
      port < first || port > last
        ? `is outside the range of node ports, so the Service will be refused; use ${first} to ${last}, or remove it to be given one`
        : undefined;
    for (const [index, port] of (spec.ports ?? []).entries())
      checkNumber(deny, `spec.ports[${index}]`, port, "nodePort", rangeFault);
    checkNumber(deny, "spec", spec, "healthCheckNodePort", rangeFault);
  },
});
