import { definePolicy } from "gatewright";
import { checkText } from "../field-checks";
import { checkMatchConditions } from "../match-conditions";
import { checkMatchResources } from "../match-resources";
import { isDnsSubdomain, letterFirstLabelFault } from "../names";
import { groupOf } from "../object-kinds";
import { checkAuditAnnotations, checkValidations, checkVariables } from "./expressions";

/**
 * When the API server refuses a ValidatingAdmissionPolicy, it still accepts the policy's bindings. They look installed,
 * and enforce nothing.
 */
export default definePolicy({
  id: "valid-admission-policy",
  description:
    "A ValidatingAdmissionPolicy has valid rules, selectors, conditions, variables, validations and annotations.",
  match: "admissionregistration.k8s.io/ValidatingAdmissionPolicy",
  check(policy, { deny }): void {
    const { spec } = policy;
    if ((spec?.validations ?? []).length + (spec?.auditAnnotations ?? []).length === 0) {
      deny("spec has neither validations nor auditAnnotations; add at least one", policy, "spec");
    }
    if (!spec) return;

    const { matchConstraints, paramKind } = spec;
    if (matchConstraints && (matchConstraints.resourceRules ?? []).length === 0) {
      deny("spec.matchConstraints has no resourceRules; add at least one", matchConstraints, "resourceRules");
    }
    checkMatchResources(deny, "spec.matchConstraints", matchConstraints);
    checkMatchConditions(deny, "the policy", spec);
    checkText(deny, "spec.paramKind", paramKind, "apiVersion", apiVersionFault);
    checkText(deny, "spec.paramKind", paramKind, "kind", kindFault);
    checkVariables(deny, spec);
    checkValidations(deny, spec);
    checkAuditAnnotations(deny, spec);
  },
});

function apiVersionFault(apiVersion: string): string | undefined {
  const group = groupOf(apiVersion);
  const version = apiVersion.replace(/^[^/]*\//, "");
  if ((group === "" || isDnsSubdomain(group)) && letterFirstLabelFault(version) === undefined) return undefined;
  return 'is not an API version; write one such as "v1" or "example.com/v1"';
}

function kindFault(kind: string): string | undefined {
  if (letterFirstLabelFault(kind.toLowerCase()) === undefined) return undefined;
  return 'is not a kind; write one such as "ConfigMap"';
}
