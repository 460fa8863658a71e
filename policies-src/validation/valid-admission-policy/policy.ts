import { definePolicy } from "gatewright";
import { checkString } from "../field-checks";
import { checkMatchConditions } from "../match-conditions";
import { checkMatchResources } from "../match-resources";
import { isDnsSubdomain, letterFirstLabelError } from "../names";
import { groupOf } from "../object-kinds";
import { checkAuditAnnotations, checkValidations, checkVariables } from "./expressions";

/**
 * When the API server refuses a ValidatingAdmissionPolicy, it still accepts the policy's bindings. They look installed,
 * and enforce nothing.
 *
 * ## What it denies
 *
 * - A policy with no rule, or with neither a validation nor an audit annotation.
 * - Invalid rules, selectors, match conditions, `paramKind`, variable names, messages or annotation keys.
 *
 * ## What the API server accepts
 *
 * Two variables with the same name.
 *
 * ## Limits
 *
 * The built-in check `server-cel`, not this policy, checks whether the expressions compile.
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
    checkString(deny, "spec.paramKind", paramKind, "apiVersion", apiVersionError);
    checkString(deny, "spec.paramKind", paramKind, "kind", kindError);
    checkVariables(deny, spec);
    checkValidations(deny, spec);
    checkAuditAnnotations(deny, spec);
  },
});

function apiVersionError(apiVersion: string): string | undefined {
  const group = groupOf(apiVersion);
  const version = apiVersion.replace(/^[^/]*\//, "");
  if ((group === "" || isDnsSubdomain(group)) && letterFirstLabelError(version) === undefined) return undefined;
  return 'is not an API version; write one such as "v1" or "example.com/v1"';
}

function kindError(kind: string): string | undefined {
  if (letterFirstLabelError(kind.toLowerCase()) === undefined) return undefined;
  return 'is not a kind; write one such as "ConfigMap"';
}
