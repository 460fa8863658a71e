// Evaluates the cluster's own ValidatingAdmissionPolicies. Whatever cannot be decided offline is unchecked.
import type { BuiltInCheck } from "../../context";
import { enforcerOf, verdictsUnder, whyMatchIsOpen } from "../../existing-policies/bound-policies";
import { findingsOf } from "../../existing-policies/findings";
import { mutationTest } from "../../existing-policies/mutations";
import { allRequestsOf } from "../../webhooks/dependents";
import { hooksOf, isValidatingPolicy } from "../../webhooks/hooks";
import { isSkipped, matcherFor } from "../../webhooks/matching";

export const admissionPolicies: BuiltInCheck = (context, tools) => {
  const policies = hooksOf(context.after).filter(isValidatingPolicy);
  if (policies.length === 0) return [];
  const [matchesOf, mutationOf] = [matcherFor(policies), mutationTest(context, tools)];
  const requests = context.submissions.flatMap((submission) => allRequestsOf(submission, context));
  return findingsOf(
    requests.flatMap((request) =>
      matchesOf(request)
        .filter((match) => !isSkipped(match))
        .map((match) => ({
          request,
          enforcer: enforcerOf(match.hook),
          verdicts: verdictsUnder(match.hook, request, context),
          doubt: whyMatchIsOpen(match, request) ?? mutationOf(request),
        })),
    ),
  );
};
