// Matches a request against the rules of a webhook, an admission policy or a binding.
import { type Json, stringAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";

export interface GroupVersion {
  readonly group: string;
  readonly version: string;
}

/** What rules read of a request. */
export interface RuleAttributes extends GroupVersion {
  readonly operation: string;
  readonly resource: string;
  readonly subresource: string;
  /** The other groups and versions that serve the same resource, if they are known. */
  readonly equivalents: readonly GroupVersion[] | undefined;
  /** Empty if the server generates the name. */
  readonly name: string;
  readonly namespace: string | undefined;
}

/** "maybe" means that the rule names another version of a kind whose versions are not known. */
export type RuleMatch = "yes" | "maybe" | "no";

/** `criteria` is the object that holds the rules and their `matchPolicy`. */
export function matchRules(rules: readonly Json[], criteria: Json | undefined, request: RuleAttributes): RuleMatch {
  const candidates = rules.filter((rule) => matchesIgnoringVersion(rule, request));
  const isListed = ({ group, version }: GroupVersion): boolean =>
    candidates.some((rule) => ruleLists(rule, "apiGroups", group) && ruleLists(rule, "apiVersions", version));
  if (isListed(request)) return "yes";
  if (stringAt(criteria, "matchPolicy") === "Exact") return "no";
  if (request.equivalents) return request.equivalents.some(isListed) ? "yes" : "no";
  return candidates.some((rule) => ruleLists(rule, "apiGroups", request.group)) ? "maybe" : "no";
}

/** Whether the rule matches the request by naming its resource, and not only by a wildcard. */
export function namesResource(rule: Json, criteria: Json | undefined, request: RuleAttributes): boolean {
  const isNamed = resourcesOf(rule).some(([resource]) => resource === request.resource);
  return isNamed && matchRules([rule], criteria, request) === "yes";
}

export function resourcesOf(rule: Json): [resource: string, subresource: string][] {
  return arrayAt(rule, "resources").map((written) => {
    const [resource = "", ...rest] = typeof written === "string" ? written.split("/") : [];
    return [resource, rest.join("/")];
  });
}

export function ruleLists(rule: Json, field: string, value: string): boolean {
  return arrayAt(rule, field).some((listed) => listed === "*" || (listed ?? "") === value);
}

function matchesIgnoringVersion(rule: Json, request: RuleAttributes): boolean {
  const names = arrayAt(rule, "resourceNames");
  return (
    ruleLists(rule, "operations", request.operation) &&
    ["*", request.namespace === undefined ? "Cluster" : "Namespaced"].includes(stringAt(rule, "scope") ?? "*") &&
    (names.length === 0 || names.includes(request.name)) &&
    // "pods/*" also matches Pods themselves, while "*" does not match subresources.
    resourcesOf(rule).some(
      ([resource, subresource]) =>
        ["*", request.resource].includes(resource) && ["*", request.subresource].includes(subresource),
    )
  );
}
