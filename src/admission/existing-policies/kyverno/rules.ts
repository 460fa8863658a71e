// The rules of all the Kyverno policies in a cluster.
import type { Cluster } from "../../../kubernetes/cluster";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import { type JsonObject, stringAt } from "../../../support/json";
import type { AdmissionContext } from "../../context";
import type { HookRequest } from "../../webhooks/requests";
import { clusterPolicyRules } from "./cluster-policies";
import type { KyvernoRule, RuleOutcome } from "./rule";
import { validatingPolicyRule } from "./validating-policies";

const CEL_KINDS = ["ValidatingPolicy", "MutatingPolicy", "ImageValidatingPolicy"].flatMap((kind) => [
  kind,
  `Namespaced${kind}`,
]);

export function rulesOf(cluster: Cluster): KyvernoRule[] {
  return [
    ...["ClusterPolicy", "Policy"].flatMap((kind) => cluster.list(`kyverno.io/${kind}`)).flatMap(clusterPolicyRules),
    ...CEL_KINDS.flatMap((kind) => cluster.list(`policies.kyverno.io/${kind}`)).map(validatingPolicyRule),
  ];
}

export function matchingRules(
  rules: readonly KyvernoRule[],
  request: HookRequest,
  context: AdmissionContext,
): (RuleOutcome & { readonly rule: KyvernoRule })[] {
  return rules.flatMap((rule) => {
    const outcome = reaches(rule.policy, request) ? rule.match(request, context) : undefined;
    return outcome ? [{ ...outcome, rule }] : [];
  });
}

function reaches(policy: JsonObject, { namespace }: HookRequest): boolean {
  const isNamespaced = /^(Policy$|Namespaced)/.test(stringAt(policy, "kind") ?? "");
  return !isNamespaced || (nonEmptyStringAt(policy, "metadata", "namespace") ?? "default") === namespace;
}
