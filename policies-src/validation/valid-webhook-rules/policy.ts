import { definePolicy } from "gatewright";
import { WEBHOOK_KINDS } from "../webhook-kinds";

const SCOPES = ["*", "Cluster", "Namespaced"];

/**
 * One incomplete or overlapping rule makes the API server refuse the whole configuration. Requests then pass without
 * any of its webhooks.
 */
export default definePolicy({
  id: "valid-webhook-rules",
  description: "Each rule of an admission webhook is complete, and lists nothing that one of its wildcards covers.",
  match: WEBHOOK_KINDS,
  check({ webhooks = [] }, { deny }): void {
    for (const { name, rules = [] } of webhooks) {
      for (const [index, rule] of rules.entries()) {
        const subject = `rules[${index}] of webhook "${name}"`;
        const lists: { field: string; values: string[] }[] = [
          { field: "operations", values: rule.operations ?? [] },
          { field: "apiGroups", values: rule.apiGroups ?? [] },
          { field: "apiVersions", values: rule.apiVersions ?? [] },
          { field: "resources", values: rule.resources ?? [] },
        ];
        for (const { field, values } of lists) {
          const wildcard =
            field === "resources" ? coveringResource(values) : values.find((each) => each === "*" && values.length > 1);
          if (values.length === 0) {
            deny(`${subject} has no ${field}; list at least one, or "*"`, rule, field);
          } else if (wildcard !== undefined) {
            deny(
              `${subject} has "${wildcard}" in ${field} beside entries that it covers; remove it or them`,
              rule,
              field,
            );
          } else if (values.includes("") && (field === "apiVersions" || field === "resources")) {
            deny(`${subject} has an empty entry in ${field}; remove it`, rule, field);
          }
        }

        const scope = rule.scope ?? "*";
        if (!SCOPES.includes(scope))
          deny(`${subject} has the scope "${scope}"; use Cluster, Namespaced or "*"`, rule, "scope");
      }
    }
  },
});

/** A wildcard that makes another entry redundant. The API server notices this only in some orders, and so do we. */
function coveringResource(resources: string[]): string | undefined {
  if (resources.includes("*/*") && resources.length > 1) return "*/*";
  const lastPlain = resources.findLast((each) => each !== "" && !each.includes("/"));
  if (resources.includes("*") && lastPlain !== "*") return "*";
  return resources.find((wildcard, index) => resources.slice(index + 1).some((later) => covers(wildcard, later)));
}

function covers(wildcard: string, resource: string): boolean {
  if (/^[^/]*\/\*$/.test(wildcard)) return resource.startsWith(wildcard.slice(0, -1));
  return wildcard.startsWith("*/") && resource.replace(/^[^/]*/, "*") === wildcard;
}
