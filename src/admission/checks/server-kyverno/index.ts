// Evaluates the CEL of the cluster's Kyverno policies, and names every other rule that matches as unchecked.
import { arrayAt } from "../../../kubernetes/review";
import { type JsonObject, stringAt } from "../../../support/json";
import type { AdmissionContext, BuiltInCheck } from "../../context";
import { type Evaluation, findingsOf } from "../../existing-policies/findings";
import { mutationTest } from "../../existing-policies/mutations";
import { allRequestsOf } from "../../webhooks/dependents";
import { objectName } from "../../webhooks/hooks";
import type { HookRequest } from "../../webhooks/requests";
import { matchingRules, rulesOf } from "../../existing-policies/kyverno/rules";

/** What Kyverno's chart leaves out by default. The real list is in a ConfigMap, which is seldom given. */
const FILTERED_NAMESPACES: readonly unknown[] = ["kube-system", "kube-public", "kube-node-lease", "kyverno"];
const FILTERED_KINDS = ["Event", "Node", "APIService", "ReplicaSet"];

export const kyvernoPolicies: BuiltInCheck = (context, tools) => {
  const { submissions, after } = context;
  const rules = rulesOf(after);
  if (rules.length === 0) return [];
  const mutationOf = mutationTest(context, tools);

  function evaluationsOf(request: HookRequest): Evaluation[] {
    return matchingRules(rules, request, context).map(({ rule, verdicts, doubt }) => ({
      request,
      enforcer: rule,
      verdicts,
      doubt: doubt ?? whyFiltered(request) ?? mutationOf(request) ?? whyExcepted(rule.policy, context),
    }));
  }

  return submissions.flatMap((submission) => {
    const [own = [], ...others] = allRequestsOf(submission, context).map(evaluationsOf);
    // A rule that Kyverno extends to the workload would say the same of its Pods.
    const isRepeat = ({ request, enforcer }: Evaluation): boolean =>
      request.aboutPods && own.some((one) => one.enforcer === enforcer && one.verdicts.length > 0);
    return findingsOf([...own, ...others.flat().filter((one) => !isRepeat(one))]);
  });
};

function whyFiltered({ namespace, kindName }: HookRequest): string | undefined {
  const isFiltered = FILTERED_NAMESPACES.includes(namespace) || FILTERED_KINDS.includes(kindName);
  return isFiltered ? "Kyverno's default resourceFilters leave it out" : undefined;
}

function whyExcepted(
  policy: JsonObject,
  { after: cluster, unlisted = new Set() }: AdmissionContext,
): string | undefined {
  if ([...unlisted].some((kind) => kind.endsWith("kyverno.io/PolicyException")))
    return "a PolicyException, which could not be listed, may cover it";
  const exception = ["kyverno.io", "policies.kyverno.io"]
    .flatMap((group) => cluster.list(`${group}/PolicyException`))
    .find(({ spec }) =>
      [...arrayAt(spec, "exceptions"), ...arrayAt(spec, "policyRefs")].some(
        (one) => (stringAt(one, "policyName") ?? stringAt(one, "name"))?.split("/").at(-1) === objectName(policy),
      ),
    );
  return exception && `the PolicyException "${objectName(exception)}" may cover it`;
}
