import type { IMatchResources as MatchResources } from "kubernetes-models/admissionregistration.k8s.io/v1/MatchResources";
import { checkRuleEntries } from "./admission-rules";
import { checkDistinctItems, checkSelector, type Deny } from "./field-checks";
import { pathSegmentError } from "./names";

/** An admission policy's `matchConstraints`, or a binding's `matchResources`. The schema check finds an incomplete rule. */
export function checkMatchResources(deny: Deny, path: string, match: MatchResources | undefined): void {
  checkSelector(deny, `${path}.namespaceSelector`, match?.namespaceSelector);
  checkSelector(deny, `${path}.objectSelector`, match?.objectSelector);
  for (const field of ["resourceRules", "excludeResourceRules"] as const) {
    for (const [index, rule] of (match?.[field] ?? []).entries()) {
      const subject = `${path}.${field}[${index}]`;
      checkRuleEntries(deny, subject, rule);
      checkDistinctItems(deny, `${subject}.resourceNames`, rule.resourceNames, pathSegmentError);
    }
  }
}
