import { definePolicy, type PodSpec } from "gatewright";
import { isEnabled } from "../feature-gates";
import { checkItems, checkString, checkValue, type Deny, outside } from "../field-checks";
import { dnsLabelError, dnsSubdomainError, ipError, qualifiedNameError } from "../names";

const SEARCH_DOMAIN = /^(\.|_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?(\._?[a-z0-9]([-_a-z0-9]*[a-z0-9])?)*\.?)$/;

/**
 * These values go into the Pod's host name, its resolv.conf and its hosts file. The API server refuses what could not
 * be written there, and the workload does not roll out.
 *
 * ## What it denies
 *
 * - An invalid host name, host alias, DNS setting, deadline or readiness gate.
 * - An invalid name of a ServiceAccount, PriorityClass or RuntimeClass.
 *
 * ## What the API server accepts
 *
 * It drops `hostnameOverride`, whose feature gate is off.
 */
export default definePolicy({
  id: "valid-pod-settings",
  description: "A Pod's host names, DNS settings, deadline and the names of the objects that it refers to are valid.",
  match: "Pod",
  check({ spec }, { deny, server, workload }): void {
    checkString(deny, "spec", spec, "serviceAccountName", dnsSubdomainError);
    // The deprecated field is used only if serviceAccountName is not set.
    if (!spec.serviceAccountName) checkString(deny, "spec", spec, "serviceAccount", dnsSubdomainError);
    checkString(deny, "spec", spec, "priorityClassName", dnsSubdomainError);
    checkValue(deny, "spec", spec, "runtimeClassName", dnsSubdomainError);
    checkValue(deny, "spec", spec, "activeDeadlineSeconds", outside(1, 2 ** 31 - 1));
    for (const [index, gate] of (spec.readinessGates ?? []).entries()) {
      checkString(deny, `readinessGates[${index}]`, gate, "conditionType", qualifiedNameError);
    }

    // The StatefulSet controller overwrites hostname and subdomain.
    if (workload.kind !== "StatefulSet") {
      checkString(deny, "spec", spec, "hostname", dnsLabelError);
      checkString(deny, "spec", spec, "subdomain", dnsLabelError);
    }
    for (const [index, alias] of (spec.hostAliases ?? []).entries()) {
      checkString(deny, `hostAliases[${index}]`, alias, "ip", ipError);
      checkItems(deny, `hostAliases[${index}].hostnames`, alias.hostnames, dnsSubdomainError);
    }
    checkDns(deny, spec, isEnabled(server, "RelaxedDNSSearchValidation"));
  },
});

function checkDns(deny: Deny, spec: PodSpec, isRelaxed: boolean): void {
  const { dnsConfig } = spec;
  const { nameservers = [], searches = [], options = [] } = dnsConfig ?? {};
  if (spec.dnsPolicy === "None" && nameservers.length === 0) {
    deny('dnsPolicy "None" leaves the Pod without a name server; add dnsConfig.nameservers', spec, "dnsPolicy");
  }
  if (nameservers.length > 3) {
    deny(`dnsConfig.nameservers has ${nameservers.length} entries; keep at most 3`, dnsConfig, "nameservers");
  }
  checkItems(deny, "dnsConfig.nameservers", nameservers, ipError);

  if (searches.length > 32 || searches.join(" ").length > 2048) {
    deny("dnsConfig.searches is too long; keep at most 32 domains, of 2048 characters in all", dnsConfig, "searches");
  }
  checkItems(deny, "dnsConfig.searches", searches, (domain) => searchDomainError(domain, isRelaxed));

  for (const [index, option] of options.entries()) {
    if (!option.name) deny(`dnsConfig.options[${index}] has no name; add one`, option, "name");
  }
}

function searchDomainError(domain: string, isRelaxed: boolean): string | undefined {
  if (!isRelaxed && (domain === "." || domain.includes("_"))) {
    return 'is not a search domain before Kubernetes 1.33; write a DNS name without "_"';
  }
  if (domain.length <= (domain.endsWith(".") ? 254 : 253) && SEARCH_DOMAIN.test(domain)) return undefined;
  return "is not a search domain; write a lower-case DNS name such as svc.cluster.local";
}
