// Evaluates the CEL of the cluster's Kyverno policies, and names every other rule that matches as unchecked.
import type { Cluster } from "../../../kubernetes/cluster";
import { arrayAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { type JsonObject, stringAt } from "../../../support/json";
import type { BuiltInCheck, CheckFinding } from "../../context";
import { findingsOf, mutationTest } from "../../existing-policies/findings";
import { objectName } from "../../webhooks/hooks";
import { type HookRequest, requestsOf } from "../../webhooks/requests";
import { clusterPolicyRules } from "./cluster-policies";
import type { KyvernoRule } from "./rule";
import { validatingPolicyRule } from "./validating-policies";

const CEL_KINDS = ["ValidatingPolicy", "MutatingPolicy", "ImageValidatingPolicy"];

/** What Kyverno's chart leaves out by default. The real list is in a ConfigMap, which is seldom given. */
const FILTERED_NAMESPACES: readonly unknown[] = ["kube-system", "kube-public", "kube-node-lease", "kyverno"];
const FILTERED_KINDS = ["Event", "Node", "APIService", "ReplicaSet"];

export const kyvernoPolicies: BuiltInCheck = (context) => {
  const { submissions, after } = context;
  const listed = (group: string, ...kinds: string[]): JsonObject[] =>
    kinds.flatMap((kind) => after.list(`${group}/${kind}`));
  const rules = [
    ...listed("kyverno.io", "ClusterPolicy", "Policy").flatMap(clusterPolicyRules),
    ...listed("policies.kyverno.io", ...CEL_KINDS.flatMap((kind) => [kind, `Namespaced${kind}`])).map(
      validatingPolicyRule,
    ),
  ];
  if (rules.length === 0) return [];
  const mutationOf = mutationTest(context);

  function findingsOn(request: HookRequest): [KyvernoRule, CheckFinding[]][] {
    const matched = rules.flatMap((rule) => {
      const isElsewhere = isNamespaced(rule.policy) && namespaceOf(rule.policy) !== request.namespace;
      const match = isElsewhere ? undefined : rule.match(request, context);
      return match ? [{ rule, match }] : [];
    });
    const mutator = matched.find(({ rule }) => rule.mutates)?.rule.title;
    const shared = whyFiltered(request) ?? mutationOf(request) ?? (mutator && `${mutator} may change the object first`);
    return matched.map(({ rule, match }) => [
      rule,
      findingsOf(match.verdicts, rule, request, match.doubt ?? shared ?? whyExcepted(rule.policy, after)),
    ]);
  }

  return submissions.flatMap((submission) => {
    const [own = [], ofPods = []] = requestsOf(submission, after).map(findingsOn);
    // A rule that Kyverno extends to the workload would say the same of its Pods.
    const reported = own.flatMap(([rule, findings]) => (findings.length > 0 ? [rule] : []));
    return [...own, ...ofPods.filter(([rule]) => !reported.includes(rule))].flatMap(([, findings]) => findings);
  });
};

function isNamespaced(policy: JsonObject): boolean {
  return /^(Policy$|Namespaced)/.test(stringAt(policy, "kind") ?? "");
}

function namespaceOf(policy: JsonObject): string {
  return nonEmptyStringAt(policy, "metadata", "namespace") ?? "default";
}

function whyFiltered({ namespace, kindName }: HookRequest): string | undefined {
  const isFiltered = FILTERED_NAMESPACES.includes(namespace) || FILTERED_KINDS.includes(kindName);
  return isFiltered ? "Kyverno's default resourceFilters leave it out" : undefined;
}

function whyExcepted(policy: JsonObject, cluster: Cluster): string | undefined {
  const exception = ["kyverno.io", "policies.kyverno.io"]
    .flatMap((group) => cluster.list(`${group}/PolicyException`))
    .find(({ spec }) =>
      [...arrayAt(spec, "exceptions"), ...arrayAt(spec, "policyRefs")].some(
        (one) => (stringAt(one, "policyName") ?? stringAt(one, "name"))?.split("/").at(-1) === objectName(policy),
      ),
    );
  return exception && `the PolicyException "${objectName(exception)}" may cover it`;
}
