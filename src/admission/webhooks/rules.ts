// Whether a rule of a webhook, a policy or a binding takes in a request.
import { type Json, stringAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import type { GroupVersion, Request } from "./requests";

/** "maybe": the rule names another version of a kind whose versions are not known. */
export type Coverage = "yes" | "maybe" | "no";

/** `criteria` is what holds the rules, and their `matchPolicy`. */
export function coverage(rules: readonly Json[], criteria: Json | undefined, request: Request): Coverage {
  const candidates = rules.filter((rule) => fitsAllButVersion(rule, request));
  const isListed = ({ group, version }: GroupVersion): boolean =>
    candidates.some((rule) => lists(rule, "apiGroups", group) && lists(rule, "apiVersions", version));
  if (isListed(request)) return "yes";
  if (stringAt(criteria, "matchPolicy") === "Exact") return "no";
  if (request.equivalents) return request.equivalents.some(isListed) ? "yes" : "no";
  return candidates.some((rule) => lists(rule, "apiGroups", request.group)) ? "maybe" : "no";
}

/** Whether the rule takes in the request by its resource's name, and not only by a wildcard. */
export function namesResource(rule: Json, criteria: Json | undefined, request: Request): boolean {
  const isNamed = resourcesOf(rule).some(([resource]) => resource === request.resource);
  return isNamed && coverage([rule], criteria, request) === "yes";
}

export function resourcesOf(rule: Json): [resource: string, subresource: string][] {
  return arrayAt(rule, "resources").map((written) => {
    const [resource = "", ...rest] = typeof written === "string" ? written.split("/") : [];
    return [resource, rest.join("/")];
  });
}

export function lists(rule: Json, field: string, value: string): boolean {
  return arrayAt(rule, field).some((listed) => listed === "*" || (listed ?? "") === value);
}

function fitsAllButVersion(rule: Json, request: Request): boolean {
  const names = arrayAt(rule, "resourceNames");
  return (
    lists(rule, "operations", request.operation) &&
    ["*", request.namespace === undefined ? "Cluster" : "Namespaced"].includes(stringAt(rule, "scope") ?? "*") &&
    (names.length === 0 || names.includes(request.name)) &&
    // "pods/*" takes in Pods themselves too, while "*" takes in no subresource.
    resourcesOf(rule).some(
      ([resource, subresource]) =>
        ["*", request.resource].includes(resource) && ["*", request.subresource].includes(subresource),
    )
  );
}
