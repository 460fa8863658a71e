import { definePolicy } from "gatewright";
import { checkDistinctItems, checkSelector, checkString } from "../field-checks";
import { checkMatchResources } from "../match-resources";
import { dnsSubdomainError, pathSegmentError } from "../names";

/**
 * A ValidatingAdmissionPolicy does nothing until it is bound, and nothing on it shows that its binding was refused.
 *
 * ## What it denies
 *
 * - An invalid `policyName`.
 * - A repeated action, or `Deny` together with `Warn`.
 * - A `paramRef` that does not have exactly one of `name` and `selector`.
 * - Invalid rules or selectors.
 */
export default definePolicy({
  id: "valid-admission-binding",
  description:
    "A ValidatingAdmissionPolicyBinding has a valid policy name, actions, parameter reference, rules and selectors.",
  match: "admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding",
  check({ spec }, { deny }): void {
    if (!spec) return;
    const { validationActions: actions = [], paramRef } = spec;
    checkString(deny, "spec", spec, "policyName", dnsSubdomainError);
    checkDistinctItems(deny, "spec.validationActions", spec.validationActions, (action) =>
      action === "Warn" && actions.includes("Deny") ? 'cannot go with "Deny"; remove one of them' : undefined,
    );
    checkMatchResources(deny, "spec.matchResources", spec.matchResources);

    if (!paramRef) return;
    if (paramRef.name && paramRef.selector)
      deny("spec.paramRef sets name and selector; keep only one", paramRef, "selector");
    if (!paramRef.name && !paramRef.selector) deny("spec.paramRef needs one of name, selector; add one", paramRef);
    checkString(deny, "spec.paramRef", paramRef, "name", pathSegmentError);
    checkSelector(deny, "spec.paramRef.selector", paramRef.selector);
  },
});
