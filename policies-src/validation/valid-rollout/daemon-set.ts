import type { Kinds } from "gatewright";
import { checkValue, type Deny, negativeError } from "../field-checks";
import { isZeroPods, podShareError } from "../pod-counts";

const ROLLING = "spec.updateStrategy.rollingUpdate";

export function checkDaemonSet(deny: Deny, { spec }: Kinds["apps/DaemonSet"]): void {
  checkValue(deny, "spec", spec, "revisionHistoryLimit", negativeError);

  const rolling = spec?.updateStrategy?.rollingUpdate;
  if (!rolling || spec.updateStrategy?.type === "OnDelete") return;
  checkValue(deny, ROLLING, rolling, "maxUnavailable", podShareError);
  checkValue(deny, ROLLING, rolling, "maxSurge", podShareError);

  const { maxUnavailable = 1, maxSurge = 0 } = rolling;
  if (podShareError(maxUnavailable) !== undefined || podShareError(maxSurge) !== undefined) return;
  if (isZeroPods(maxUnavailable) && isZeroPods(maxSurge)) {
    deny(`${ROLLING} has 0 for both maxUnavailable and maxSurge, so no Pod could be replaced; raise one`, rolling);
  }
  if (!isZeroPods(maxUnavailable) && !isZeroPods(maxSurge)) {
    deny(
      `${ROLLING}.maxSurge can only be used with maxUnavailable 0, and the default is 1; set one of them to 0`,
      rolling,
      "maxSurge",
    );
  }
}
