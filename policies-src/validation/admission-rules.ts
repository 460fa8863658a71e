// The rules by which webhooks and admission policies choose their requests. `subject` names a rule in a message.
import type { Deny } from "./field-checks";

export const RULE_LISTS = ["operations", "apiGroups", "apiVersions", "resources"] as const;

type AdmissionRule = Partial<Record<(typeof RULE_LISTS)[number], string[]>>;

export function checkRuleEntries(deny: Deny, subject: string, rule: AdmissionRule): void {
  for (const field of RULE_LISTS) {
    const values = rule[field] ?? [];
    const wildcard =
      field === "resources" ? coveringResource(values) : values.find((each) => each === "*" && values.length > 1);
    if (wildcard !== undefined) {
      deny(`${subject} has "${wildcard}" in ${field} beside entries that it covers; remove it or them`, rule, field);
    } else if (values.includes("") && (field === "apiVersions" || field === "resources")) {
      deny(`${subject} has an empty entry in ${field}; remove it`, rule, field);
    }
  }
}

/** A wildcard that makes another entry redundant. The API server notices this only in some orders, as this does. */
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
