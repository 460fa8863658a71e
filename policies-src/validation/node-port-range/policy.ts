import { definePolicy } from "gatewright";
import { checkNumber } from "../field-checks";

/** A dry run allocates no ports. It fills in unset ones with placeholders from this number up, whatever the range. */
const FIRST_PLACEHOLDER_PORT = 32769;

/**
 * The range is enforced only when the port is allocated. A Service outside it passes a dry run, and then fails in the
 * real deploy.
 *
 * ## Details
 *
 * The policy only warns, because the range is a setting of each cluster. If your API server has its own
 * `--service-node-port-range`, set `first` and `last` to match. Once the range is your cluster's, give the policy
 * `enforcement: deny`.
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
    /** The end of that range. */
    last: 32767,
  },
  check({ metadata, spec }, { params: { first, last }, deny }): void {
    if (spec?.type !== "NodePort" && spec?.type !== "LoadBalancer") return;
    const ports = spec.ports ?? [];
    const isPlaceholder = (port: number): boolean =>
      metadata.uid !== undefined && port >= FIRST_PLACEHOLDER_PORT && port <= FIRST_PLACEHOLDER_PORT + ports.length;
    const rangeError = (port: number): string | undefined =>
      (port < first || port > last) && !isPlaceholder(port)
        ? `is outside the range of node ports, so the Service will be refused; use ${first} to ${last}, or remove it to be given one`
        : undefined;
    for (const [index, port] of ports.entries())
      checkNumber(deny, `spec.ports[${index}]`, port, "nodePort", rangeError);
    checkNumber(deny, "spec", spec, "healthCheckNodePort", rangeError);
  },
});
