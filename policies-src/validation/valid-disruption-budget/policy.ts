import { definePolicy } from "gatewright";
import { checkSelector, checkValue } from "../field-checks";
import { podShareError } from "../pod-counts";

/**
 * The API server refuses a budget whose bounds conflict or are out of range. The workload is deployed without it, and
 * draining nodes can evict all its Pods at once.
 *
 * ## What it denies
 *
 * - Setting both `minAvailable` and `maxUnavailable`.
 * - An invalid value of either.
 * - An invalid selector.
 */
export default definePolicy({
  id: "valid-disruption-budget",
  description: "A PodDisruptionBudget has a valid selector, and one valid bound.",
  match: "policy/PodDisruptionBudget",
  check({ spec }, { deny }): void {
    if (spec?.minAvailable !== undefined && spec.maxUnavailable !== undefined) {
      deny("spec has both minAvailable and maxUnavailable; keep one", spec, "maxUnavailable");
    }
    checkValue(deny, "spec", spec, "minAvailable", podShareError);
    checkValue(deny, "spec", spec, "maxUnavailable", podShareError);
    checkSelector(deny, "spec.selector", spec?.selector);
  },
});
