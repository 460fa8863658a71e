import { definePolicy, type Integer } from "gatewright";
import { checkValue } from "../field-checks";
import { portNumberFault } from "../names";

export default definePolicy({
  id: "node-port-range",
  description:
    "A node port is in the cluster's range. A dry run does not check this, and each cluster may set its own range.",
  match: "Service",
  enforcement: "warn",
  params: {
    /** The start of the API server's --service-node-port-range. */
    first: 30000 as Integer,
    /** Its end. */
    last: 32767 as Integer,
  },
  check({ spec }, { params: { first, last }, deny }): void {
    if (spec?.type !== "NodePort" && spec?.type !== "LoadBalancer") return;
    const rangeFault = (port: number): string | undefined =>
      portNumberFault(port) === undefined && (port < first || port > last)
        ? `is outside the range of node ports, so the Service will be refused; use ${first} to ${last}, or remove it to be given one`
        : undefined;
    for (const [index, port] of (spec.ports ?? []).entries())
      checkValue(deny, `spec.ports[${index}]`, port, "nodePort", rangeFault);
    checkValue(deny, "spec", spec, "healthCheckNodePort", rangeFault);
  },
});
