import { ipFamily, isIp } from "gatewright";
import { type Deny, isRepeat } from "../field-checks";
import { ipError } from "../names";
import { type ServiceSpec, serviceType } from "./service-type";

export function checkClusterIps(deny: Deny, spec: ServiceSpec): void {
  const { clusterIP = "", clusterIPs = [] } = spec;
  const families: string[] = spec.ipFamilies ?? [];
  const type = serviceType(spec);
  if (type === "ExternalName") {
    const keys = [
      ...(clusterIP !== "" ? ["clusterIP"] : clusterIPs.length > 0 ? ["clusterIPs"] : []),
      ...(families.length > 0 ? ["ipFamilies"] : []),
      ...(spec.ipFamilyPolicy !== undefined ? ["ipFamilyPolicy"] : []),
    ];
    for (const key of keys)
      deny(`spec.${key} cannot be set in an ExternalName Service, which has no address; remove it`, spec, key);
    return;
  }

  if (clusterIP === "None" && (type === "NodePort" || type === "LoadBalancer")) {
    deny(
      `spec.clusterIP cannot be None in a ${type} Service; remove it, or set spec.type to ClusterIP`,
      spec,
      "clusterIP",
    );
  }
  const error = clusterIP === "" || clusterIP === "None" ? undefined : ipError(clusterIP);
  if (error !== undefined)
    deny(`spec.clusterIP "${clusterIP}" ${error}, or None for a headless Service`, spec, "clusterIP");

  const [first, second] = clusterIPs;
  if (first !== undefined && (clusterIP === "" || first !== clusterIP)) {
    deny(
      `spec.clusterIPs starts with "${first}", which is not spec.clusterIP; make them the same, or remove both`,
      spec,
      "clusterIPs",
    );
  }
  const isPair = clusterIPs.length === 2 && clusterIPs.every(isIp) && ipFamily(first ?? "") !== ipFamily(second ?? "");
  if (clusterIPs.length > 1 && !isPair) {
    deny(
      "spec.clusterIPs has several items, but is not one IPv4 and one IPv6 address; keep one of each at most",
      spec,
      "clusterIPs",
    );
  }

  const addresses = clusterIPs.length > 0 ? clusterIPs : [clusterIP];
  for (const [index, family] of families.entries()) {
    const address = addresses[index] ?? "";
    if (isRepeat(families, index)) {
      deny(`spec.ipFamilies[${index}] "${family}" is repeated; list IPv4 and IPv6 at most once each`, families, index);
    } else if (isIp(address) && family === (ipFamily(address) === "IPv4" ? "IPv6" : "IPv4")) {
      deny(
        `spec.ipFamilies[${index}] is ${family}, but the cluster IP "${address}" is not; make them agree`,
        families,
        index,
      );
    }
  }

  // Only a headless Service without a selector is dual-stack by default.
  const defaultPolicy =
    clusterIP === "None" && Object.keys(spec.selector ?? {}).length === 0 ? "RequireDualStack" : "SingleStack";
  if ((spec.ipFamilyPolicy ?? defaultPolicy) === "SingleStack" && (isPair || new Set(families).size === 2)) {
    deny(
      "the Service has two IP families, but is single-stack; set spec.ipFamilyPolicy to PreferDualStack or RequireDualStack",
      spec,
      "ipFamilyPolicy",
    );
  }
}
