// The policies of policies.kyverno.io, which are matched as a ValidatingAdmissionPolicy is.
import { undecided } from "../../../apiserver/admission-policy/invocation";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import { isJsonArray, type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { memoized } from "../../../support/memo";
import { verdictsUnder, whyMatchIsOpen } from "../bound-policies";
import { actionOf } from "../findings";
import { objectName, policyHookOf } from "../../webhooks/hooks";
import { isSkipped, type Match, matcherFor } from "../../webhooks/matching";
import type { HookRequest } from "../../webhooks/requests";
import { requirementsOf } from "../../webhooks/selectors";
import { forTemplate, KYVERNO_CEL, type KyvernoRule, type RuleOutcome, templatePathOf } from "./rule";

const CONTROLLERS = ["daemonsets", "deployments", "replicasets", "statefulsets", "jobs", "cronjobs"];

export function validatingPolicyRule(policy: JsonObject): KyvernoRule {
  const [kind, { spec }] = [stringAt(policy, "kind") ?? "", policy];
  const title = `${kind} "${objectName(policy)}"`;
  const actions = arrayAt(spec, "validationActions");
  const isOn =
    valueAt(spec, "evaluation", "admission", "enabled") !== false && valueAt(spec, "evaluation", "mode") !== "JSON";
  const matcherOf = (settings: Json | undefined): ((request: HookRequest) => Match[]) =>
    matcherFor([policyHookOf(title, settings, true)]);
  const [asWritten, controllers] = [matcherOf(spec), controllersOf(spec)];
  const extended = memoized((path: string) => matcherOf(forControllers(spec, controllers, path.split("."))));
  return {
    policy,
    title,
    action: actions.length > 0 ? actionOf(actions) : "deny",
    mutates: kind.endsWith("MutatingPolicy"),
    match(request, context): RuleOutcome | undefined {
      const template = controllers.includes(request.resource) ? templatePathOf(request) : undefined;
      const [match] = isOn ? (template ? extended(template.join(".")) : asWritten)(request) : [];
      if (!match || isSkipped(match)) return undefined;
      if (!/^(Namespaced)?ValidatingPolicy$/.test(kind))
        return { verdicts: [undecided("only validations in CEL are evaluated")] };
      // What Kyverno does about an error has changed between its releases.
      const verdicts = verdictsUnder(match.hook, request, context, KYVERNO_CEL).map((one) =>
        one.is.endsWith("error") ? undecided(one.text) : one,
      );
      return { verdicts, doubt: whyMatchIsOpen(match, request) };
    },
  };
}

/** The resources that Kyverno extends the policy to, which it does only if that is for all Pods and nothing else. */
function controllersOf(spec: Json | undefined): readonly Json[] {
  const criteria = valueAt(spec, "matchConstraints");
  const [rule, another] = arrayAt(criteria, "resourceRules");
  const names = ["apiGroups", "apiVersions", "resources", "resourceNames"].map((key) => arrayAt(rule, key));
  const isForPods =
    JSON.stringify(names) === JSON.stringify([[""], ["v1"], ["pods"], []]) &&
    another === undefined &&
    arrayAt(criteria, "excludeResourceRules").length + requirementsOf(criteria, "objectSelector").length === 0;
  const chosen = valueAt(spec, "autogen", "podControllers", "controllers");
  return isForPods ? CONTROLLERS.filter((name) => !isJsonArray(chosen) || chosen.includes(name)) : [];
}

function forControllers(spec: Json | undefined, resources: readonly Json[], template: readonly string[]): Json {
  const criteria = objectAt(spec, "matchConstraints");
  const rule = { ...objectAt(criteria, "resourceRules", 0), apiGroups: ["apps", "batch"], resources };
  return { ...objectAt(forTemplate(spec, template)), matchConstraints: { ...criteria, resourceRules: [rule] } };
}
