import { ipFamily, type Kinds, type Server } from "gatewright";
import type { IEndpointHints } from "kubernetes-models/discovery.k8s.io/v1/EndpointHints";
import { routableIpError } from "../addresses";
import { isEnabled } from "../feature-gates";
import { checkItems, checkString, checkValue, type Deny, type Validator, isRepeat } from "../field-checks";
import { checkPortNames } from "../named-ports";
import { dnsLabelError, dnsSubdomainError, isDnsLabel, isDnsSubdomain, labelValueError } from "../names";

type Hints = IEndpointHints & { forNodes?: { name: string }[] };

export function checkSlice(
  deny: Deny,
  { addressType, endpoints, ports = [] }: Kinds["discovery.k8s.io/EndpointSlice"],
  server: Server,
): void {
  if (endpoints.length > 1000) deny(`endpoints has ${endpoints.length} items; put at most 1000 in a slice`, endpoints);
  for (const [index, endpoint] of endpoints.entries()) {
    const path = `endpoints[${index}]`;
    const { addresses } = endpoint;
    if (addresses.length > 100) {
      deny(`${path} has ${addresses.length} addresses; list at most 100`, endpoint, "addresses");
    }
    checkItems(deny, `${path}.addresses`, addresses, (address) => addressError(addressType, address));
    checkValue(deny, path, endpoint, "hostname", dnsLabelError);
    checkValue(deny, path, endpoint, "nodeName", dnsSubdomainError);

    const hints: Hints | undefined = endpoint.hints;
    checkHints(deny, `${path}.hints.forZones`, hints?.forZones ?? [], labelValueError);
    if (isEnabled(server, "PreferSameTrafficDistribution")) {
      checkHints(deny, `${path}.hints.forNodes`, hints?.forNodes ?? [], dnsSubdomainError);
    }
  }

  checkPortNames(deny, "ports", ports, false);
  if (ports.filter(({ name }) => !name).length > 1) deny("ports has several without a name; name all but one", ports);
}

function addressError(type: string, address: string): string | undefined {
  if (type === "FQDN") {
    const host = address.replace(/\.$/, "");
    const isFull = isDnsSubdomain(host) && host.includes(".") && host.split(".").every(isDnsLabel);
    return isFull ? undefined : 'is not a full domain name; write one such as "db.example.com"';
  }
  if (type !== "IPv4" && type !== "IPv6") return undefined;
  const familyError =
    ipFamily(address) === type ? undefined : `is not of the addressType ${type}; move it to another slice`;
  return routableIpError(address) ?? familyError;
}

function checkHints(deny: Deny, path: string, hints: { name: string }[], validate: Validator<string>): void {
  if (hints.length > 8) deny(`${path} has ${hints.length} items; keep at most 8`, hints);
  const names = hints.map(({ name }) => name);
  for (const [index, hint] of hints.entries()) {
    checkString(deny, `${path}[${index}]`, hint, "name", (name) =>
      isRepeat(names, index) ? "is listed twice; remove one" : validate(name),
    );
  }
}
