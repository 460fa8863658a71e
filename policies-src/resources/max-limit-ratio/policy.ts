import { definePolicy, type ListedContainer, milliUnits, type Quantity, units } from "gatewright";
import { titleOf } from "../../images/containers";
import { EXEMPT_IMAGES } from "../../images/exempt";
import type { Deny } from "../../validation/field-checks";
import { isLimit, judgedContainers, placeOf, requestOf } from "../amounts";
import { checkLimit, checkRequest } from "../maximums";

/**
 * The scheduler counts requests, but containers may grow to their limits. The wider the gap, the more a Node is
 * overcommitted, and the more Pods are throttled or killed when several grow at once.
 */
export default definePolicy({
  id: "max-limit-ratio",
  description: "Every container has CPU and memory limits, at most a set multiple of its requests.",
  gatekeeperKind: "K8sContainerRatios",
  match: "Pod",
  params: {
    /** The most that a limit may be, as a multiple of its request, such as "2" or "1.5". "" allows any. */
    ratio: "",
    /** Takes the place of `ratio` for CPU. */
    cpuRatio: undefined as string | undefined,
    ...EXEMPT_IMAGES,
  },
  check(pod, { params, deny }): void {
    for (const listed of judgedContainers(pod, params.exemptImages)) {
      checkRatio(deny, listed, "cpu", params.cpuRatio ?? params.ratio);
      checkRatio(deny, listed, "memory", params.ratio);
    }
  },
});

function checkRatio(deny: Deny, listed: ListedContainer, resource: string, ratio: string): void {
  const { container } = listed;
  const limit = container.resources?.limits?.[resource];
  checkLimit(deny, listed, resource, "");
  if (limit === undefined || !isLimit(limit)) return;

  checkRequest(deny, listed, resource, "");
  const fault = ratioFault(limit, requestOf(container, resource) ?? limit, resource, ratio);
  if (fault === undefined) return;
  deny(`${titleOf(listed)}: resources.limits.${resource} ${fault}`, placeOf(container, "limits"), resource);
}

function ratioFault(limit: Quantity, request: Quantity, resource: string, ratio: string): string | undefined {
  if (ratio === "") return undefined;
  const most = Number(ratio);
  if (!Number.isFinite(most))
    return `cannot be judged against the ratio "${ratio}"; make that parameter a number such as "2"`;
  if (!(amountIn(limit, resource) / amountIn(request, resource) > most)) return undefined;
  return `is ${limit}, more than ${ratio} times the request of ${request}; lower the limit or raise the request`;
}

/** Memory is in bytes, as its thousandths would be clamped at about 8Ti. */
function amountIn(quantity: Quantity, resource: string): number {
  return (resource === "cpu" ? milliUnits(quantity) : units(quantity)) ?? -1;
}
