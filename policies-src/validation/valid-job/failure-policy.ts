import type { IJobSpec as JobSpec } from "kubernetes-models/batch/v1/JobSpec";
import type { IPodFailurePolicyOnExitCodesRequirement as ExitCodes } from "kubernetes-models/batch/v1/PodFailurePolicyOnExitCodesRequirement";
import { checkString, checkValue, type Deny, noneOf } from "../field-checks";
import { qualifiedNameError } from "../names";

/** With `needsStatus`, the API server does not default the status of a Pod condition. */
export function checkFailurePolicy(deny: Deny, path: string, spec: JobSpec, needsStatus: boolean): void {
  if (!spec.podFailurePolicy) return;
  const { rules } = spec.podFailurePolicy;
  const pod = spec.template.spec;
  if (pod?.restartPolicy === "OnFailure") {
    deny(
      `${path}.podFailurePolicy cannot be used with restartPolicy OnFailure; set that to Never`,
      pod,
      "restartPolicy",
    );
  }
  if (spec.podReplacementPolicy === "TerminatingOrFailed") {
    deny(
      `${path}.podReplacementPolicy must be Failed when there is a podFailurePolicy; remove it`,
      spec,
      "podReplacementPolicy",
    );
  }
  if (rules.length > 20) deny(`${path}.podFailurePolicy has ${rules.length} rules; keep at most 20`, rules);

  const containers = [...(pod?.initContainers ?? []), ...(pod?.containers ?? [])].map(({ name }) => name);
  for (const [index, rule] of rules.entries()) {
    const rulePath = `${path}.podFailurePolicy.rules[${index}]`;
    const { action, onExitCodes, onPodConditions = [] } = rule;
    if (action === "FailIndex" && spec.backoffLimitPerIndex === undefined) {
      deny(`${rulePath}.action FailIndex needs backoffLimitPerIndex; set that too`, rule, "action");
    }
    if ((onExitCodes !== undefined) === onPodConditions.length > 0) {
      deny(`${rulePath} needs exactly one of onExitCodes and onPodConditions; give each its own rule`, rule);
    }
    if (onExitCodes) checkExitCodes(deny, `${rulePath}.onExitCodes`, onExitCodes, containers);

    if (onPodConditions.length > 20) {
      deny(`${rulePath}.onPodConditions has ${onPodConditions.length} items; keep at most 20`, onPodConditions);
    }
    for (const [position, condition] of onPodConditions.entries()) {
      const conditionPath = `${rulePath}.onPodConditions[${position}]`;
      checkString(deny, conditionPath, condition, "type", qualifiedNameError);
      checkString(deny, conditionPath, condition, "status", noneOf(["True", "False", "Unknown"]));
      if (needsStatus && !condition.status) {
        deny(
          `${conditionPath}.status is missing, which a CronJob needs before Kubernetes 1.34; set it to "True"`,
          condition,
        );
      }
    }
  }
}

function checkExitCodes(deny: Deny, path: string, codes: ExitCodes, containers: string[]): void {
  const { operator, values } = codes;
  checkValue(deny, path, codes, "containerName", (name: string) =>
    containers.includes(name) ? undefined : "is not a container of the Pod template; name one, or remove it",
  );
  if (values.length > 255) {
    deny(`${path}.values has ${values.length} exit codes; list at most 255`, codes, "values");
  }
  if (operator === "In" && values.includes(0)) {
    deny(`${path}.values has 0, which is no failure; remove it, or use the operator NotIn`, codes, "values");
  }
  if (values.some((value, index) => index > 0 && value <= (values[index - 1] ?? 0))) {
    deny(`${path}.values is out of order; list each exit code once, from low to high`, codes, "values");
  }
}
