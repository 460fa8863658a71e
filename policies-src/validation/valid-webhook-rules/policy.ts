import { definePolicy } from "gatewright";
import { checkRuleEntries, RULE_LISTS } from "../admission-rules";
import { WEBHOOK_KINDS } from "../webhook-kinds";

const SCOPES = ["*", "Cluster", "Namespaced"];

/**
 * One incomplete or overlapping rule makes the API server refuse the whole configuration. Requests then pass without
 * any of its webhooks.
 *
 * ## What it denies
 *
 * - An empty list of operations, groups, versions or resources.
 * - A wildcard beside an entry that it covers.
 * - An unknown scope.
 *
 * ## What the API server accepts
 *
 * `resources: [pods, "*"]`, although it refuses `["*", pods]`.
 */
export default definePolicy({
  id: "valid-webhook-rules",
  description: "Each rule of an admission webhook is complete, and lists nothing that one of its wildcards covers.",
  match: WEBHOOK_KINDS,
  check({ webhooks = [] }, { deny }): void {
    for (const { name, rules = [] } of webhooks) {
      for (const [index, rule] of rules.entries()) {
        const subject = `rules[${index}] of webhook "${name}"`;
        for (const field of RULE_LISTS) {
          if ((rule[field] ?? []).length === 0)
            deny(`${subject} has no ${field}; list at least one, or "*"`, rule, field);
        }
        checkRuleEntries(deny, subject, rule);

        const scope = rule.scope ?? "*";
        if (!SCOPES.includes(scope))
          deny(`${subject} has the scope "${scope}"; use Cluster, Namespaced or "*"`, rule, "scope");
      }
    }
  },
});
