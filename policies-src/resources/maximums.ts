// A request or a limit that must be set, and be no more than a parameter allows.
import { type ListedContainer, milliUnits, type Quantity } from "gatewright";
import { describeContainer } from "../images/containers";
import type { Deny } from "../validation/field-checks";
import { exceeds } from "../validation/resources";
import { amountsLocation, requestOf } from "./amounts";

/** `maximum` is the value of the parameter that is named after the resource. */
export function checkLimit(deny: Deny, listed: ListedContainer, resource: string, maximum: string): void {
  const limit = listed.container.resources?.limits?.[resource];
  const error =
    milliUnits(limit) === 0
      ? `is zero, which means no limit; raise it${upTo(maximum)}`
      : amountError(limit, resource, maximum);
  if (error === undefined) return;
  deny(
    `${describeContainer(listed)}: resources.limits.${resource} ${error}`,
    amountsLocation(listed.container, "limits"),
    resource,
  );
}

export function checkRequest(deny: Deny, listed: ListedContainer, resource: string, maximum: string): void {
  const { container } = listed;
  const request = requestOf(container, resource);
  const isCopied = container.resources?.requests?.[resource] === undefined;
  const error =
    isCopied && isMaximum(maximum) && exceeds(request, maximum)
      ? `is missing, and so takes the limit of ${request ?? ""}; set it${upTo(maximum)}`
      : amountError(request, resource, maximum);
  if (error === undefined) return;
  deny(
    `${describeContainer(listed)}: resources.requests.${resource} ${error}`,
    amountsLocation(container, "requests"),
    resource,
  );
}

/** What is wrong with an amount, as the rest of a sentence that starts with its field. */
function amountError(quantity: Quantity | undefined, resource: string, maximum: string): string | undefined {
  if (quantity === undefined) return `is missing; set it${upTo(maximum)}`;
  if ((milliUnits(quantity) ?? -1) < 0)
    return `is "${quantity}", which is not an amount; write one such as 500m or 1Gi`;
  if (!isMaximum(maximum)) return undefined;
  if (milliUnits(maximum) === undefined) {
    return `cannot be judged, as the parameter ${resource} is "${maximum}"; make that a quantity such as 500m or 1Gi`;
  }
  return exceeds(quantity, maximum) ? `is ${quantity}, above the maximum of ${maximum}; lower it` : undefined;
}

function isMaximum(maximum: string): boolean {
  return maximum !== "" && !maximum.startsWith("-");
}

function upTo(maximum: string): string {
  return isMaximum(maximum) ? ` to ${maximum} or less` : "";
}
