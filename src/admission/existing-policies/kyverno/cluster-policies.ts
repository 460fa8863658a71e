// The rules of Kyverno's ClusterPolicy and Policy.
import { undecided, type Verdict } from "../../../apiserver/admission-policy/invocation";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import { type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import type { AdmissionContext } from "../../context";
import { verdictsWithParams } from "../bound-policies";
import { objectName } from "../../webhooks/hooks";
import type { HookRequest } from "../../webhooks/requests";
import { filtersOf, ruleApplies } from "./resource-filters";
import { forTemplate, KYVERNO_CEL, type KyvernoRule, type RuleOutcome, templatePathOf } from "./rule";

export function clusterPolicyRules(policy: JsonObject): KyvernoRule[] {
  const { spec } = policy;
  if (valueAt(spec, "admission") === false) return [];
  const isExtendedTo = extensionTest(policy);
  return arrayAt(spec, "rules").map((rule, index) => {
    const action = stringAt(rule, "validate", "failureAction") ?? stringAt(spec, "validationFailureAction") ?? "";
    const overrides = [
      ...arrayAt(spec, "validationFailureActionOverrides"),
      ...arrayAt(rule, "validate", "failureActionOverrides"),
    ];
    return {
      policy,
      title: `${stringAt(policy, "kind") ?? ""} "${objectName(policy)}" (rule "${stringAt(rule, "name") ?? ""}")`,
      action: /^enforce$/i.test(action) ? "deny" : valueAt(spec, "emitWarning") === true ? "warn" : "dryrun",
      mutates: valueAt(rule, "mutate") !== undefined,
      match(request, context): RuleOutcome | undefined {
        const direct = ruleApplies(rule, request);
        const template = direct === false && isExtendedTo(request.kindName) ? templatePathOf(request) : undefined;
        const applies = template
          ? ruleApplies(rule, { ...request, group: "", version: "v1", kindName: "Pod" })
          : direct;
        if (applies === false) return undefined;
        const verdicts = verdictsOfRule(template ? forTemplate(rule, template) : rule, request, context);
        if (applies !== true) return { verdicts, doubt: `whether it applies depends on ${applies}` };
        if (index > 0 && stringAt(spec, "applyRules") === "One")
          return { verdicts, doubt: "its applyRules is One, so an earlier rule may be the only one to run" };
        return { verdicts, doubt: overrides.length > 0 ? "its action is overridden in some namespaces" : undefined };
      },
    };
  });
}

/** Kyverno extends a policy's rules for Pods to their controllers, unless any rule picks objects more narrowly. */
function extensionTest(policy: JsonObject): (kind: string) => boolean {
  const isNarrow = (resources: Json | undefined): boolean => {
    const kinds = arrayAt(resources, "kinds");
    const hasPod = kinds.some((kind) => typeof kind === "string" && /(^|\/)Pod$/.test(kind));
    return (
      (kinds.length > 1 && hasPod) ||
      ["name", "names", "selector", "annotations"].some((key) => valueAt(resources, key) !== undefined)
    );
  };
  const isPossible = arrayAt(policy, "spec", "rules").every(
    (rule) =>
      valueAt(rule, "generate") === undefined &&
      valueAt(rule, "mutate", "patchesJson6902") === undefined &&
      !["match", "exclude"].some((key) =>
        filtersOf(valueAt(rule, key)).some((filter) => isNarrow(valueAt(filter, "resources"))),
      ),
  );
  const chosen = stringAt(policy, "metadata", "annotations", "pod-policies.kyverno.io/autogen-controllers") ?? "all";
  return (kind) => isPossible && (chosen === "all" || chosen.split(",").includes(kind));
}

function verdictsOfRule(rule: Json, request: HookRequest, context: AdmissionContext): Verdict[] {
  const cel = objectAt(rule, "validate", "cel");
  if (!cel) return [undecided("only validations in CEL are evaluated")];
  if (valueAt(rule, "preconditions") !== undefined) return [undecided("its preconditions are in JMESPath")];
  if (arrayAt(cel, "expressions").length === 0) return [undecided("its cel has no list of expressions")];
  const message = stringAt(rule, "validate", "message") ?? "";
  const settings = {
    ...cel,
    matchConditions: arrayAt(rule, "celPreconditions"),
    validations: arrayAt(cel, "expressions").map((one) => ({ message, ...objectAt(one) })),
  };
  const verdicts = verdictsWithParams({ settings, binding: { spec: cel } }, request, context, KYVERNO_CEL);
  // Kyverno's action decides about every error, and none denies by itself.
  return verdicts.map((one) => (one.is === "fatal error" ? undecided(one.text) : one));
}
