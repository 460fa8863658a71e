// Evaluates a policy that has the form of a ValidatingAdmissionPolicy on a request that it matches.
import type { AdmissionContext } from "../context";
import type { BoundHook } from "../webhooks/hooks";
import { type Match, openQuestionsOf } from "../webhooks/matching";
import type { HookRequest } from "../webhooks/requests";
import { matchRules } from "../webhooks/rules";
import { type Verdict, verdictsOf } from "./evaluation";
import { undecided } from "./findings";
import { inputsOf } from "./inputs";
import { paramsOf } from "./params";

export function verdictsUnder(hook: BoundHook, request: HookRequest, context: AdmissionContext): Verdict[] {
  // The server converts the object to a version that the policy's rules name.
  const rules = hook.rules.map(({ value }) => value);
  if (matchRules(rules, { matchPolicy: "Exact" }, request) !== "yes")
    return [undecided(`it is for another version of ${request.kindName}`)];
  return verdictsWithParams(hook, request, context);
}

export function verdictsWithParams(
  policy: Pick<BoundHook, "settings" | "binding">,
  request: HookRequest,
  context: AdmissionContext,
): Verdict[] {
  const params = paramsOf(policy, request.namespace, context);
  if (params.is === "unknown") return [undecided(params.reason)];
  if (params.is === "misconfigured") return [{ is: "fatal error", text: params.reason, path: [] }];
  return params.objects.flatMap((one) => verdictsOf(policy.settings, inputsOf(request, context), one));
}

export function whyMatchIsOpen(match: Match, request: HookRequest): string | undefined {
  const questions = openQuestionsOf(match, request);
  return questions.length > 0 ? `whether it applies depends on ${questions.join(" and ")}` : undefined;
}
