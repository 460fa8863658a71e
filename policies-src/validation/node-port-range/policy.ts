import { definePolicy } from "gatewright";
import { checkNumber } from "../field-checks";

/** A dry run allocates no port. It numbers those that a Service leaves open from here, whatever the range. */
const FIRST_STAND_IN = 32769;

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
  check({ metadata, spec }, { params: { first, last }, deny }): void {
    if (spec?.type !== "NodePort" && spec?.type !== "LoadBalancer") return;
    const ports = spec.ports ?? [];
    const isStandIn = (port: number): boolean =>
      metadata.uid !== undefined && port >= FIRST_STAND_IN && port <= FIRST_STAND_IN + ports.length;
    const rangeFault = (port: number): string | undefined =>
      (port < first || port > last) && !isStandIn(port)
        ? `is outside the range of node ports, so the Service will be refused; use ${first} to ${last}, or remove it to be given one`
        : undefined;
    for (const [index, port] of ports.entries())
      checkNumber(deny, `spec.ports[${index}]`, port, "nodePort", rangeFault);
    checkNumber(deny, "spec", spec, "healthCheckNodePort", rangeFault);
  },
});
