import { definePolicy, type ListedContainer, milliUnits, type Quantity, units } from "gatewright";
import { describeContainer } from "../../images/containers";
import { EXEMPT_IMAGES } from "../../images/exempt";
import type { Deny } from "../../validation/field-checks";
import { isLimit, checkedContainers, amountsLocation, requestOf } from "../amounts";
import { checkLimit, checkRequest } from "../maximums";

/**
 * The scheduler counts requests, but containers may grow to their limits. The wider the gap, the more a Node is
 * overcommitted, and the more Pods are throttled or killed when several grow at once.
 *
 * ## Differences from gatekeeper-library
 *
 * - Every quantity that the API server accepts, such as `.5`, `5e-1` or `1e9`, is understood, in manifests and in
 *   parameters.
 * - A limit of zero or null is denied, because the kubelet treats it as no limit.
 * - A missing request defaults to the limit, as it does in the API server, so a manifest gets the same verdict as its
 *   Pod.
 * - A ratio that is not a number is not ignored. It causes a denial whose message quotes it.
 * - `cpuRatio` also works without `ratio`.
 */
export default definePolicy({
  id: "max-limit-ratio",
  description: "Every container has CPU and memory limits, at most a set multiple of its requests.",
  gatekeeperKind: "K8sContainerRatios",
  match: "Pod",
  params: {
    /** The most that a limit may be, as a multiple of its request, such as "2" or "1.5". "" allows any. */
    ratio: "",
    /** Replaces `ratio` for CPU. */
    cpuRatio: undefined as string | undefined,
    ...EXEMPT_IMAGES,
  },
  check(pod, { params, deny }): void {
    for (const listed of checkedContainers(pod, params.exemptImages)) {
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
  const error = ratioError(limit, requestOf(container, resource) ?? limit, resource, ratio);
  if (error === undefined) return;
  deny(
    `${describeContainer(listed)}: resources.limits.${resource} ${error}`,
    amountsLocation(container, "limits"),
    resource,
  );
}

function ratioError(limit: Quantity, request: Quantity, resource: string, ratio: string): string | undefined {
  if (ratio === "") return undefined;
  const maximum = Number(ratio);
  if (!Number.isFinite(maximum))
    return `cannot be judged against the ratio "${ratio}"; make that parameter a number such as "2"`;
  if (!(amountIn(limit, resource) / amountIn(request, resource) > maximum)) return undefined;
  return `is ${limit}, more than ${ratio} times the request of ${request}; lower the limit or raise the request`;
}

/** Memory is in bytes, as its thousandths would be clamped at about 8Ti. */
function amountIn(quantity: Quantity, resource: string): number {
  return (resource === "cpu" ? milliUnits(quantity) : units(quantity)) ?? -1;
}
