// Evaluates the cluster's own ValidatingAdmissionPolicies. Whatever cannot be decided offline is unchecked.
import { arrayAt } from "../../../kubernetes/review";
import { stringAt } from "../../../support/json";
import type { BuiltInCheck } from "../../context";
import { verdictsUnder, whyMatchIsOpen } from "../../existing-policies/bound-policies";
import { actionOf, type Enforcer, findingsOf, mutationTest } from "../../existing-policies/findings";
import { type BoundHook, hooksOf, isValidatingPolicy, objectName } from "../../webhooks/hooks";
import { isSkipped, matcherFor } from "../../webhooks/matching";
import { requestsOf } from "../../webhooks/requests";

export const admissionPolicies: BuiltInCheck = (context) => {
  const policies = hooksOf(context.after).filter(isValidatingPolicy);
  if (policies.length === 0) return [];
  const [matchesOf, mutationOf] = [matcherFor(policies), mutationTest(context)];
  return context.submissions
    .flatMap((submission) => requestsOf(submission, context.after))
    .flatMap((request) =>
      matchesOf(request)
        .filter((match) => !isSkipped(match))
        .flatMap((match) => {
          const doubt = whyMatchIsOpen(match, request) ?? mutationOf(request);
          return findingsOf(verdictsUnder(match.hook, request, context), enforcerOf(match.hook), request, doubt);
        }),
    );
};

function enforcerOf({ title, settings, binding }: BoundHook): Enforcer {
  return {
    title: `${title} (binding "${objectName(binding)}")`,
    action: actionOf(arrayAt(binding, "spec", "validationActions")),
    ignoresErrors: stringAt(settings, "failurePolicy") === "Ignore",
  };
}
