// Evaluates the cluster's own ValidatingAdmissionPolicies. Whatever cannot be decided offline is unchecked.
import { arrayAt } from "../../../kubernetes/review";
import { stringAt } from "../../../support/json";
import type { BuiltInCheck } from "../../context";
import { verdictsUnder, whyMatchIsOpen } from "../../existing-policies/bound-policies";
import { actionOf, type Enforcer, findingsOf } from "../../existing-policies/findings";
import { intermediateFindings } from "../../existing-policies/intermediates";
import { mutationTest } from "../../existing-policies/mutations";
import { type BoundHook, hooksOf, isValidatingPolicy, objectName } from "../../webhooks/hooks";
import { isSkipped, type Match, matcherFor } from "../../webhooks/matching";
import { type HookRequest, requestsOf } from "../../webhooks/requests";

export const admissionPolicies: BuiltInCheck = (context) => {
  const policies = hooksOf(context.after).filter(isValidatingPolicy);
  if (policies.length === 0) return [];
  const [matchesOf, mutationOf] = [matcherFor(policies), mutationTest(context)];
  const applying = (request: HookRequest): Match[] => matchesOf(request).filter((match) => !isSkipped(match));
  return context.submissions
    .flatMap((submission) => requestsOf(submission, context.after))
    .flatMap((request) => [
      ...applying(request).flatMap((match) => {
        const doubt = whyMatchIsOpen(match, request) ?? mutationOf(request);
        return findingsOf(verdictsUnder(match.hook, request, context), enforcerOf(match.hook), request, doubt);
      }),
      ...intermediateFindings(request, (one) => applying(one).map(({ hook }) => enforcerOf(hook))),
    ]);
};

function enforcerOf({ title, settings, binding }: BoundHook): Enforcer {
  return {
    title: `${title} (binding "${objectName(binding)}")`,
    action: actionOf(arrayAt(binding, "spec", "validationActions")),
    ignoresErrors: stringAt(settings, "failurePolicy") === "Ignore",
  };
}
