import { definePolicy } from "gatewright";
import { checkDistinctItems, checkSelector, checkText } from "../field-checks";
import { checkMatchResources } from "../match-resources";
import { dnsSubdomainFault, pathSegmentFault } from "../names";

/** A ValidatingAdmissionPolicy does nothing until it is bound, and nothing on it shows that its binding was refused. */
export default definePolicy({
  id: "valid-admission-binding",
  description:
    "A ValidatingAdmissionPolicyBinding has a valid policy name, actions, parameter reference, rules and selectors.",
  match: "admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding",
  check({ spec }, { deny }): void {
    if (!spec) return;
    const { validationActions: actions = [], paramRef } = spec;
    checkText(deny, "spec", spec, "policyName", dnsSubdomainFault);
    checkDistinctItems(deny, "spec.validationActions", spec.validationActions, (action) =>
      action === "Warn" && actions.includes("Deny") ? 'cannot go with "Deny"; remove one of them' : undefined,
    );
    checkMatchResources(deny, "spec.matchResources", spec.matchResources);

    if (!paramRef) return;
    if (paramRef.name && paramRef.selector)
      deny("spec.paramRef sets name and selector; keep only one", paramRef, "selector");
    if (!paramRef.name && !paramRef.selector) deny("spec.paramRef needs one of name, selector; add one", paramRef);
    checkText(deny, "spec.paramRef", paramRef, "name", pathSegmentFault);
    checkSelector(deny, "spec.paramRef.selector", paramRef.selector);
  },
});
