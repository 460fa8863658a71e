// Evaluates the CEL of the cluster's Kyverno policies, and names every other rule that matches as unchecked.
import { arrayAt } from "../../../kubernetes/review";
import { type JsonObject, stringAt } from "../../../support/json";
import type { AdmissionContext, BuiltInCheck, CheckFinding } from "../../context";
import { findingsOf } from "../../existing-policies/findings";
import { intermediateFindings } from "../../existing-policies/intermediates";
import { mutationTest } from "../../existing-policies/mutations";
import { objectName } from "../../webhooks/hooks";
import { type HookRequest, requestsOf } from "../../webhooks/requests";
import type { KyvernoRule } from "../../existing-policies/kyverno/rule";
import { matchingRules, rulesOf } from "../../existing-policies/kyverno/rules";

/** What Kyverno's chart leaves out by default. The real list is in a ConfigMap, which is seldom given. */
const FILTERED_NAMESPACES: readonly unknown[] = ["kube-system", "kube-public", "kube-node-lease", "kyverno"];
const FILTERED_KINDS = ["Event", "Node", "APIService", "ReplicaSet"];

export const kyvernoPolicies: BuiltInCheck = (context, tools) => {
  const { submissions, after } = context;
  const rules = rulesOf(after);
  if (rules.length === 0) return [];
  const mutationOf = mutationTest(context, tools);
  const rulesFor = (request: HookRequest): KyvernoRule[] =>
    matchingRules(rules, request, context).map(({ rule }) => rule);

  function findingsOn(request: HookRequest): [KyvernoRule, CheckFinding[]][] {
    const shared = whyFiltered(request) ?? mutationOf(request);
    return matchingRules(rules, request, context).map(({ rule, verdicts, doubt }) => [
      rule,
      findingsOf(verdicts, rule, request, doubt ?? shared ?? whyExcepted(rule.policy, context)),
    ]);
  }

  return submissions.flatMap((submission) => {
    const requests = requestsOf(submission, after);
    const [own = [], ofPods = []] = requests.map(findingsOn);
    // A rule that Kyverno extends to the workload would say the same of its Pods.
    const reported = own.flatMap(([rule, findings]) => (findings.length > 0 ? [rule] : []));
    return [
      ...[...own, ...ofPods.filter(([rule]) => !reported.includes(rule))].flatMap(([, findings]) => findings),
      ...requests.flatMap((request) => intermediateFindings(request, rulesFor)),
    ];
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
