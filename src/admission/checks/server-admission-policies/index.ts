// Evaluates the cluster's own ValidatingAdmissionPolicies. Whatever cannot be decided offline is unchecked.
import { arrayAt } from "../../../kubernetes/review";
import { stringAt } from "../../../support/json";
import { once } from "../../../support/memo";
import type { AdmissionContext, BuiltInCheck, CheckFinding } from "../../context";
import { type BoundHook, hooksOf, isValidatingPolicy, objectName } from "../../webhooks/hooks";
import { isSkipped, type Match, matcherFor, openQuestionsOf } from "../../webhooks/matching";
import { type HookRequest, requestsOf, subjectText } from "../../webhooks/requests";
import { matchRules } from "../../webhooks/rules";
import { type Verdict, verdictsOf } from "./evaluation";
import { type Inputs, inputsOf } from "./inputs";
import { paramsOf } from "./params";

export const admissionPolicies: BuiltInCheck = (context) => {
  const hooks = hooksOf(context.after);
  if (!hooks.some(isValidatingPolicy)) return [];
  const matchesOf = matcherFor(hooks);
  return context.submissions
    .flatMap((submission) => requestsOf(submission, context.after))
    .flatMap((request) => {
      const called = matchesOf(request).filter((match) => !isSkipped(match));
      const mutator = called.find(({ hook }) => !hook.isValidating)?.hook;
      const inputs = once(() => inputsOf(request, context));
      return called
        .filter(({ hook }) => isValidatingPolicy(hook))
        .flatMap((match) => {
          const doubt = whyVerdictMayDiffer(match, request, mutator);
          return verdictsUnder(match.hook, request, inputs(), context).flatMap(
            (verdict) => findingOf(verdict, match.hook, request, doubt) ?? [],
          );
        });
    });
};

function verdictsUnder(hook: BoundHook, request: HookRequest, inputs: Inputs, { after }: AdmissionContext): Verdict[] {
  // The server converts the object to a version that the policy's rules name.
  const rules = hook.rules.map(({ value }) => value);
  if (matchRules(rules, { matchPolicy: "Exact" }, request) !== "yes")
    return [{ is: "undecided", text: `it is for another version of ${request.kindName}`, path: [] }];
  const params = paramsOf(hook, request.namespace, after);
  if (params.is === "found") return params.objects.flatMap((one) => verdictsOf(hook.settings, inputs, one));
  return [{ is: params.is === "unknown" ? "undecided" : "fatal error", text: params.reason, path: [] }];
}

function whyVerdictMayDiffer(match: Match, request: HookRequest, mutator: BoundHook | undefined): string | undefined {
  const questions = openQuestionsOf(match, request);
  if (questions.length > 0) return `whether it applies depends on ${questions.join(" and ")}`;
  return mutator && `${mutator.title} may change the object first`;
}

function findingOf(
  { is, text, path }: Verdict,
  hook: BoundHook,
  request: HookRequest,
  doubt: string | undefined,
): CheckFinding | undefined {
  const actions = arrayAt(hook.binding, "spec", "validationActions");
  const denies = is === "fatal error" || actions.includes("Deny");
  const isIgnored = is.endsWith("error") && stringAt(hook.settings, "failurePolicy") === "Ignore";
  if (isIgnored || !(denies || actions.includes("Warn"))) return undefined;

  const { submission, aboutPods, labelsPath } = request;
  const title = `${hook.title} (binding "${objectName(hook.binding)}")`;
  const [subject, verb] = [subjectText(request), denies ? "deny" : "warn about"];
  const about = { submission, aboutPods, path: [...labelsPath.slice(0, -2), ...path] };
  if (is === "undecided") {
    const message = `${title} was not decided for ${subject}, as ${text}; only the cluster knows its answer`;
    return { ...about, level: "unchecked", message, cause: { unknown: "webhook", subject: hook.title } };
  }
  if (doubt !== undefined)
    return { ...about, level: "unchecked", message: `${title} may ${verb} ${subject}: ${text}; but ${doubt}` };
  return { ...about, level: denies ? "deny" : "warn", message: `${title} would ${verb} ${subject}: ${text}` };
}
