// Evaluates the cluster's own ValidatingAdmissionPolicies. Whatever cannot be decided offline is unchecked.
import type { BuiltInCheck } from "../../context";
import { enforcerOf, verdictsUnder, whyMatchIsOpen } from "../../existing-policies/bound-policies";
import { findingsOf } from "../../existing-policies/findings";
import { intermediateFindings } from "../../existing-policies/intermediates";
import { mutationTest } from "../../existing-policies/mutations";
import { hooksOf, isValidatingPolicy } from "../../webhooks/hooks";
import { isSkipped, type Match, matcherFor } from "../../webhooks/matching";
import { type HookRequest, requestsOf } from "../../webhooks/requests";

export const admissionPolicies: BuiltInCheck = (context, tools) => {
  const policies = hooksOf(context.after).filter(isValidatingPolicy);
  if (policies.length === 0) return [];
  const [matchesOf, mutationOf] = [matcherFor(policies), mutationTest(context, tools)];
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
