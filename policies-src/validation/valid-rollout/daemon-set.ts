import type { Kinds } from "gatewright";
import { checkValue, type Deny, negativeFault } from "../field-checks";
import { isNoPods, podShareFault } from "../pod-counts";

const ROLLING = "spec.updateStrategy.rollingUpdate";

export function checkDaemonSet(deny: Deny, { spec }: Kinds["apps/DaemonSet"]): void {
  checkValue(deny, "spec", spec, "revisionHistoryLimit", negativeFault);

  const rolling = spec?.updateStrategy?.rollingUpdate;
  if (!rolling || spec.updateStrategy?.type === "OnDelete") return;
  checkValue(deny, ROLLING, rolling, "maxUnavailable", podShareFault);
  checkValue(deny, ROLLING, rolling, "maxSurge", podShareFault);

  const { maxUnavailable = 1, maxSurge = 0 } = rolling;
  if (podShareFault(maxUnavailable) !== undefined || podShareFault(maxSurge) !== undefined) return;
  if (isNoPods(maxUnavailable) && isNoPods(maxSurge)) {
    deny(`${ROLLING} has 0 for both maxUnavailable and maxSurge, so no Pod could be replaced; raise one`, rolling);
  }
  if (!isNoPods(maxUnavailable) && !isNoPods(maxSurge)) {
    deny(
      `${ROLLING}.maxSurge can only be used with maxUnavailable 0, and the default is 1; set one of them to 0`,
      rolling,
      "maxSurge",
    );
  }
}
