import { definePolicy } from "gatewright";
import type { IHorizontalPodAutoscalerSpec } from "kubernetes-models/autoscaling/v2/HorizontalPodAutoscalerSpec";
import type { IHPAScalingRules } from "kubernetes-models/autoscaling/v2/HPAScalingRules";
import { belowOneError, checkNumber, checkString, checkValue, type Deny, noneOf, outside } from "../field-checks";
import { checkMetric } from "./metrics";
import { checkReference, validatesApiVersions } from "./reference";

/** With the one field that only autoscaling/v1 has. */
type Spec = IHorizontalPodAutoscalerSpec & { targetCPUUtilizationPercentage?: number };

/**
 * The API server refuses an autoscaler whose bounds or metrics make no sense. The workload beside it is still deployed,
 * and does not scale under load.
 *
 * ## What it denies
 *
 * An invalid target, number of replicas, metric or scaling behavior. From Kubernetes 1.34, the target's
 * `apiVersion` must name an API group, unless an update keeps the target's version and kind.
 *
 * ## Limits
 *
 * The metrics that an `autoscaling/v1` autoscaler keeps in annotations are not checked.
 */
export default definePolicy({
  id: "valid-autoscaler",
  description: "A HorizontalPodAutoscaler has a valid target, range of replicas, metrics and scaling behavior.",
  match: "autoscaling/HorizontalPodAutoscaler",
  check(autoscaler, { request, server, deny }): void {
    // The beta versions have other fields, and are no longer served.
    if (autoscaler.apiVersion.includes("beta")) return;
    const spec: Spec | undefined = autoscaler.spec;
    if (!spec) return;

    const { scaleTargetRef: target, minReplicas = 1 } = spec;
    checkReference(deny, "spec.scaleTargetRef", target, server);
    const old = request.oldObject?.spec?.scaleTargetRef;
    const isUnchanged = old?.kind === target.kind && old.apiVersion === target.apiVersion;
    const needsGroup = !isUnchanged && target.kind !== "" && target.kind !== "ReplicationController";
    if (validatesApiVersions(server) && needsGroup && !/^[^/]+\//.test(target.apiVersion ?? "")) {
      deny(
        `spec.scaleTargetRef.apiVersion does not name the API group of the ${target.kind}; write one such as "apps/v1"`,
        target,
        "apiVersion",
      );
    }

    checkValue(deny, "spec", spec, "minReplicas", belowOneError);
    checkNumber(
      deny,
      "spec",
      spec,
      "maxReplicas",
      (maximum) =>
        belowOneError(maximum) ??
        (maximum < minReplicas ? `is below minReplicas, ${minReplicas}; raise it` : undefined),
    );
    checkValue(deny, "spec", spec, "targetCPUUtilizationPercentage", belowOneError);
    for (const [index, metric] of (spec.metrics ?? []).entries())
      checkMetric(deny, `spec.metrics[${index}]`, metric, server);
    checkScaling(deny, "spec.behavior.scaleUp", spec.behavior?.scaleUp);
    checkScaling(deny, "spec.behavior.scaleDown", spec.behavior?.scaleDown);
  },
});

function checkScaling(deny: Deny, path: string, rules: IHPAScalingRules | undefined): void {
  checkValue(deny, path, rules, "stabilizationWindowSeconds", outside(0, 3600));
  checkValue(deny, path, rules, "selectPolicy", noneOf(["Max", "Min", "Disabled"]));
  if (rules?.policies?.length === 0)
    deny(`${path}.policies is empty; list one, or remove it for the default`, rules, "policies");
  for (const [index, policy] of (rules?.policies ?? []).entries()) {
    const policyPath = `${path}.policies[${index}]`;
    checkString(deny, policyPath, policy, "type", noneOf(["Pods", "Percent"]));
    checkNumber(deny, policyPath, policy, "value", belowOneError);
    checkNumber(deny, policyPath, policy, "periodSeconds", outside(1, 1800));
  }
}
