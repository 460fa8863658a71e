import { definePolicy, type PodSpec } from "gatewright";
import { isRepeat } from "../field-checks";
import { dnsLabelFault } from "../names";
import { entryFault, hasHugePagesAlone, HUGE_PAGES_ALONE } from "../requirements";
import { labelFault, labelFaults } from "../selectors";

type Toleration = NonNullable<PodSpec["tolerations"]>[number];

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
    const handlerFault = handler === "" ? undefined : dnsLabelFault(handler);
    if (handlerFault !== undefined) deny(`handler "${handler}" ${handlerFault}`, runtimeClass, "handler");

    const amounts = overhead?.podFixed ?? {};
    for (const [name, quantity] of Object.entries(amounts)) {
      const fault = entryFault(name, quantity);
      if (fault !== undefined) deny(`overhead.podFixed.${name} ${fault}`, amounts, name);
    }
    if (hasHugePagesAlone(Object.keys(amounts))) deny(`overhead.podFixed ${HUGE_PAGES_ALONE}`, overhead, "podFixed");

    for (const fault of labelFaults(scheduling?.nodeSelector))
      deny(`scheduling.nodeSelector ${fault}`, scheduling, "nodeSelector");

    const tolerations = scheduling?.tolerations ?? [];
    const identities = tolerations.map(
      ({ key = "", operator = "", value = "", effect = "" }) => `${key} ${operator} ${value} ${effect}`,
    );
    for (const [index, toleration] of tolerations.entries()) {
      const fault = isRepeat(identities, index) ? "repeats an earlier one; remove it" : tolerationFault(toleration);
      if (fault !== undefined) deny(`scheduling.tolerations[${index}] ${fault}`, tolerations, index);
    }
  },
});

function tolerationFault({
  key = "",
  operator,
  value = "",
  effect,
  tolerationSeconds,
}: Toleration): string | undefined {
  if (key === "" && operator !== "Exists") return 'has no key; add one, or use "operator: Exists"';
  if (value !== "" && operator === "Exists") return 'has a value beside "operator: Exists"; remove it';
  if (tolerationSeconds !== undefined && effect !== "NoExecute")
    return 'has tolerationSeconds; remove it, or set "effect: NoExecute"';
  return key === "" ? undefined : labelFault(key, value);
}
