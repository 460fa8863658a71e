// The fields that concern traffic from outside the cluster.
import { isCidr, type ObjectMeta } from "gatewright";
import { routableIpError } from "../addresses";
import { checkItems, checkNumber, checkValue, type Deny } from "../field-checks";
import { cidrError, portNumberError, qualifiedNameError } from "../names";
import { type ServiceSpec, serviceType } from "./service-type";

const SOURCE_RANGES = "service.beta.kubernetes.io/load-balancer-source-ranges";

export function checkExposure(deny: Deny, { annotations }: ObjectMeta, spec: ServiceSpec): void {
  const { externalIPs = [], loadBalancerSourceRanges: ranges = [] } = spec;
  const type = serviceType(spec);
  checkItems(deny, "spec.externalIPs", externalIPs, routableIpError);

  const isExposed = type === "LoadBalancer" || type === "NodePort" || (type === "ClusterIP" && externalIPs.length > 0);
  if (spec.externalTrafficPolicy && !isExposed) {
    deny(
      "spec.externalTrafficPolicy is set, but the Service takes no external traffic; remove it, or set spec.type to NodePort or LoadBalancer",
      spec,
      "externalTrafficPolicy",
    );
  }
  checkNumber(deny, "spec", spec, "healthCheckNodePort", (port) => {
    if (type !== "LoadBalancer" || spec.externalTrafficPolicy !== "Local") {
      return "is only for a LoadBalancer Service whose externalTrafficPolicy is Local; remove it";
    }
    const isTaken = (spec.ports ?? []).some(({ nodePort }) => nodePort === port);
    return isTaken ? "is also the nodePort of a port; change one" : portNumberError(port);
  });

  // The annotation counts only where the field is empty.
  const annotated = ranges.length === 0 ? annotations?.[SOURCE_RANGES]?.trim() : undefined;
  if (type !== "LoadBalancer") {
    const keys = [
      ...(ranges.length > 0 ? ["loadBalancerSourceRanges"] : []),
      ...(spec.loadBalancerClass !== undefined ? ["loadBalancerClass"] : []),
      ...(spec.allocateLoadBalancerNodePorts !== undefined ? ["allocateLoadBalancerNodePorts"] : []),
    ];
    for (const key of keys)
      deny(`spec.${key} is only for a LoadBalancer Service; remove it, or change spec.type`, spec, key);
    if (annotated !== undefined) {
      deny(
        `the annotation ${SOURCE_RANGES} is only for a LoadBalancer Service; remove it, or change spec.type`,
        annotations,
        SOURCE_RANGES,
      );
    }
    return;
  }

  checkValue(deny, "spec", spec, "loadBalancerClass", qualifiedNameError);
  checkItems(deny, "spec.loadBalancerSourceRanges", ranges, (range) => cidrError(range.trim()));
  if (annotated && !annotated.split(",").every((range) => isCidr(range.trim()))) {
    deny(
      `the annotation ${SOURCE_RANGES} is "${annotated}", which is not a list of CIDR blocks; write one such as "10.1.0.0/16,10.2.0.0/16"`,
      annotations,
      SOURCE_RANGES,
    );
  }
}
