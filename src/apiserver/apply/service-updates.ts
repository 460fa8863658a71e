// When a Service is updated, it keeps the addresses and ports that it was given, and loses those of a former type.
import { isDeepStrictEqual } from "node:util";
import { arrayAt } from "../../kubernetes/review";
import { type JsonObject, stringAt, valueAt } from "../../support/json";
import { each, type Edit, fill, inTurn, without } from "../defaults/edits";

const typeOf = (spec: JsonObject): string => stringAt(spec, "type") ?? "ClusterIP";
const hasAddress = (spec: JsonObject): boolean => typeOf(spec) !== "ExternalName";
const isLoadBalancer = (spec: JsonObject): boolean => typeOf(spec) === "LoadBalancer";
const hasNodePorts = (spec: JsonObject): boolean => isLoadBalancer(spec) || typeOf(spec) === "NodePort";
const hasHealthCheck = (spec: JsonObject): boolean => isLoadBalancer(spec) && spec.externalTrafficPolicy === "Local";
const isExternal = (spec: JsonObject): boolean =>
  hasNodePorts(spec) || (hasAddress(spec) && arrayAt(spec, "externalIPs").length > 0);

/** The fields that only some Services have. Those that the cluster allocates come back if an update omits them. */
const DEPENDENT_FIELDS = [
  { appliesTo: hasAddress, isAllocated: true, fields: ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"] },
  { appliesTo: hasAddress, isAllocated: false, fields: ["internalTrafficPolicy"] },
  { appliesTo: hasHealthCheck, isAllocated: true, fields: ["healthCheckNodePort"] },
  { appliesTo: isLoadBalancer, isAllocated: false, fields: ["allocateLoadBalancerNodePorts", "loadBalancerClass"] },
  { appliesTo: isExternal, isAllocated: false, fields: ["externalTrafficPolicy"] },
] as const;

export function serviceUpdate(old: JsonObject): Edit {
  const edits = DEPENDENT_FIELDS.filter(({ appliesTo }) => appliesTo(old)).flatMap(
    ({ appliesTo, isAllocated, fields }) =>
      fields.map((field): Edit => (spec) => {
        if (!appliesTo(spec)) return isDeepStrictEqual(spec[field], old[field]) ? without(spec, field) : spec;
        return isAllocated ? fill(spec[field] === "" ? without(spec, field) : spec, { [field]: old[field] }) : spec;
      }),
  );
  return inTurn(...edits, ...(hasNodePorts(old) ? [nodePortsUpdate(old)] : []), addressUpdate(old));
}

function nodePortsUpdate(old: JsonObject): Edit {
  const numbersIn = (spec: JsonObject): unknown[] =>
    arrayAt(spec, "ports")
      .flatMap((port) => valueAt(port, "nodePort") ?? [])
      .filter((number) => number !== 0);
  return (spec) => {
    const taken = numbersIn(spec);
    if (!hasNodePorts(spec))
      return taken.every((number) => numbersIn(old).includes(number))
        ? each("ports", (port) => without(port, "nodePort"))(spec)
        : spec;
    return each("ports", (port) => {
      const namesake = arrayAt(old, "ports").findLast((one) => (stringAt(one, "name") ?? "") === (port.name ?? ""));
      const nodePort = valueAt(namesake, "nodePort");
      return port.nodePort || nodePort === undefined || taken.includes(nodePort) ? port : { ...port, nodePort };
    })(spec);
  };
}

/** `clusterIPs` follows a change of `clusterIP` alone. */
function addressUpdate(old: JsonObject): Edit {
  return (spec) => {
    const { clusterIP } = spec;
    const isAlone = clusterIP !== old.clusterIP && isDeepStrictEqual(spec.clusterIPs, old.clusterIPs);
    return isAlone ? (clusterIP ? { ...spec, clusterIPs: [clusterIP] } : without(spec, "clusterIPs")) : spec;
  };
}
