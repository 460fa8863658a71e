import { isIp, type Kinds, type Server } from "gatewright";
import type { IIngressRule } from "kubernetes-models/networking.k8s.io/v1/IngressRule";
import { checkItems, checkString, checkValue, type Deny } from "../field-checks";
import { dnsSubdomainError, isDnsSubdomain } from "../names";
import { checkBackend } from "./backend";

type Ingress = Kinds["networking.k8s.io/Ingress"];

const CLASS_ANNOTATION = "kubernetes.io/ingress.class";

export function checkIngress(deny: Deny, ingress: Ingress, before: Ingress | undefined, server: Server): void {
  const { metadata, spec } = ingress;
  const { defaultBackend, rules = [], tls = [] } = spec ?? {};
  if (defaultBackend) checkBackend(deny, "spec.defaultBackend", defaultBackend, server);
  else if (rules.length === 0) deny("spec has neither rules nor a defaultBackend; add one", ingress, "spec");
  for (const [index, rule] of rules.entries()) checkIngressRule(deny, `spec.rules[${index}]`, rule, server);

  for (const [index, entry] of tls.entries()) {
    checkItems(deny, `spec.tls[${index}].hosts`, entry.hosts, hostError);
    // An update may keep a name that an older API server accepted.
    if (before?.spec?.tls?.some(({ secretName }) => secretName === entry.secretName)) continue;
    checkString(deny, `spec.tls[${index}]`, entry, "secretName", dnsSubdomainError);
  }

  const annotated = before ? undefined : metadata.annotations?.[CLASS_ANNOTATION];
  checkValue(deny, "spec", spec, "ingressClassName", (name: string) =>
    annotated !== undefined && annotated !== name
      ? `differs from the annotation ${CLASS_ANNOTATION}, which is "${annotated}"; remove the annotation`
      : dnsSubdomainError(name),
  );
}

function checkIngressRule(deny: Deny, path: string, rule: IIngressRule, server: Server): void {
  checkString(deny, path, rule, "host", (host) =>
    isIp(host) ? "is an IP address; use a DNS name, or remove it" : hostError(host),
  );
  for (const [index, route] of (rule.http?.paths ?? []).entries()) {
    const routePath = `${path}.http.paths[${index}]`;
    const error = urlPathError(route.path ?? "", route.pathType);
    if (error !== undefined) deny(`${routePath}.path "${route.path ?? ""}" ${error}`, route, "path");
    checkBackend(deny, `${routePath}.backend`, route.backend, server);
  }
}

function hostError(host: string): string | undefined {
  if (!host.includes("*")) return dnsSubdomainError(host);
  const isWildcard = host.length <= 253 && host.startsWith("*.") && isDnsSubdomain(host.replace("*.", ""));
  return isWildcard ? undefined : 'is not a valid wildcard; write one such as "*.example.com"';
}

function urlPathError(path: string, type: string): string | undefined {
  const isLiteral = type === "Exact" || type === "Prefix";
  if (!path.startsWith("/") && (isLiteral || path !== "")) return 'is not absolute; start it with "/"';
  if (!isLiteral || !/\/\/|\/\.\.?(\/|$)|%2[fF]/.test(path)) return undefined;
  return `cannot be a path of type ${type}; remove "//", "%2F" and the segments "." and ".."`;
}
