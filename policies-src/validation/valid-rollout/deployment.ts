import type { Kinds } from "gatewright";
import { checkValue, type Deny, negativeError } from "../field-checks";
import { isZeroPods, podCountError, podShareError } from "../pod-counts";

const ROLLING = "spec.strategy.rollingUpdate";

export function checkDeployment(deny: Deny, { spec }: Kinds["apps/Deployment"]): void {
  if (!spec) return;
  checkValue(deny, "spec", spec, "revisionHistoryLimit", negativeError);

  const { strategy, minReadySeconds = 0, progressDeadlineSeconds = 600 } = spec;
  if (progressDeadlineSeconds <= minReadySeconds) {
    deny(
      `spec.progressDeadlineSeconds is ${progressDeadlineSeconds}, but must be more than minReadySeconds, which is ${minReadySeconds}; raise it`,
      spec,
      "progressDeadlineSeconds",
    );
  }

  const rolling = strategy?.rollingUpdate;
  if (!rolling) return;
  if (strategy.type === "Recreate") {
    deny(`${ROLLING} cannot be set when the type is Recreate; remove it`, strategy, "rollingUpdate");
    return;
  }
  checkValue(deny, ROLLING, rolling, "maxUnavailable", podShareError);
  checkValue(deny, ROLLING, rolling, "maxSurge", podCountError);
  if (isZeroPods(rolling.maxUnavailable ?? "25%") && isZeroPods(rolling.maxSurge ?? "25%")) {
    deny(`${ROLLING} has 0 for both maxUnavailable and maxSurge, so no Pod could be replaced; raise one`, rolling);
  }
}
