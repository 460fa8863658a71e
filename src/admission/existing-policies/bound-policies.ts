// Evaluates a policy that has the form of a ValidatingAdmissionPolicy on a request that it matches.
import { type Inputs, type Invocation, undecided, type Verdict } from "../../apiserver/admission-policy/invocation";
import { verdictsOf } from "../../apiserver/admission-policy/validation";
import type { EvaluatorOptions, PartlyKnown } from "../../apiserver/cel";
import { arrayAt } from "../../kubernetes/review";
import { type Json, stringAt } from "../../support/json";
import type { AdmissionContext } from "../context";
import { type BoundHook, objectName } from "../webhooks/hooks";
import { type Match, openQuestionsOf } from "../webhooks/matching";
import type { HookRequest } from "../webhooks/requests";
import { authorizerFor } from "./authorizer";
import { convertedInputs, whyVersionDiffers } from "./conversion";
import { actionOf, type Enforcer } from "./findings";
import { inputsOf } from "./inputs";
import { paramsOf } from "./params";

/** `options` are for an admission controller whose CEL is not the server's. */
export function verdictsUnder(
  hook: BoundHook,
  request: HookRequest,
  context: AdmissionContext,
  options?: EvaluatorOptions,
): Verdict[] {
  const reason = whyVersionDiffers(hook, request);
  if (reason === undefined) return verdictsWithParams(hook, request, context, options);
  const inputs = convertedInputs(hook, request, context);
  return inputs ? verdictsWithParams(hook, request, context, { ...options, inputs }) : [undecided(reason)];
}

export function verdictsWithParams(
  policy: Pick<BoundHook, "settings" | "binding">,
  request: HookRequest,
  context: AdmissionContext,
  overrides?: EvaluatorOptions & { readonly inputs?: Inputs },
): Verdict[] {
  const params = paramsOf(policy, request.namespace, context);
  if (params.is === "unknown") return [undecided(params.reason)];
  if (params.is === "misconfigured") return [{ is: "fatal error", text: params.reason, path: [] }];
  return params.objects.flatMap((one) =>
    verdictsOf({ ...invocationOf(policy.settings, one, request, context), ...overrides }),
  );
}

export function invocationOf(
  policy: Json | undefined,
  params: PartlyKnown,
  request: HookRequest,
  context: AdmissionContext,
): Invocation {
  const inputs = inputsOf(request, context);
  return { policy, inputs, params, profile: context.profile, authorizer: authorizerFor(inputs.request, context) };
}

/** A mutating policy has no actions, and its errors deny. */
export function enforcerOf({ title, isValidating, settings, binding }: BoundHook): Enforcer {
  return {
    title: `${title} (binding "${objectName(binding)}")`,
    action: isValidating ? actionOf(arrayAt(binding, "spec", "validationActions")) : "deny",
    ignoresErrors: stringAt(settings, "failurePolicy") === "Ignore",
  };
}

export function whyMatchIsOpen(match: Match, request: HookRequest): string | undefined {
  const questions = openQuestionsOf(match, request);
  return questions.length > 0 ? `whether it applies depends on ${questions.join(" and ")}` : undefined;
}
