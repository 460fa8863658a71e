import { definePolicy } from "gatewright";
import { isRepeat } from "../field-checks";
import { dnsLabelError } from "../names";
import { entryError, hasHugePagesAlone, HUGE_PAGES_ALONE } from "../requirements";
import { labelErrors } from "../selectors";
import { checkTolerations } from "../tolerations";

/**
 * The API server refuses every Pod that names a RuntimeClass which does not exist. One invalid class therefore stops
 * all the workloads that were to run in it.
 */
export default definePolicy({
  id: "valid-runtime-class",
  description: "A RuntimeClass has a valid handler, overhead, node selector and tolerations.",
  match: "node.k8s.io/RuntimeClass",
  check(runtimeClass, { deny }): void {
    const { handler, overhead, scheduling } = runtimeClass;
    const handlerError = handler === "" ? undefined : dnsLabelError(handler);
    if (handlerError !== undefined) deny(`handler "${handler}" ${handlerError}`, runtimeClass, "handler");

    const amounts = overhead?.podFixed ?? {};
    for (const [name, quantity] of Object.entries(amounts)) {
      const error = entryError(name, quantity);
      if (error !== undefined) deny(`overhead.podFixed.${name} ${error}`, amounts, name);
    }
    if (hasHugePagesAlone(Object.keys(amounts))) deny(`overhead.podFixed ${HUGE_PAGES_ALONE}`, overhead, "podFixed");

    for (const error of labelErrors(scheduling?.nodeSelector))
      deny(`scheduling.nodeSelector ${error}`, scheduling, "nodeSelector");

    const tolerations = scheduling?.tolerations ?? [];
    const identities = tolerations.map(
      ({ key = "", operator = "", value = "", effect = "" }) => `${key} ${operator} ${value} ${effect}`,
    );
    for (const [index] of tolerations.entries()) {
      if (isRepeat(identities, index))
        deny(`scheduling.tolerations[${index}] repeats an earlier one; remove it`, tolerations, index);
    }
    checkTolerations(deny, "scheduling.tolerations", tolerations);
  },
});
