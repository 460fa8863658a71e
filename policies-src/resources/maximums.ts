// A request or a limit that must be set, and be no more than a parameter allows.
import { type ListedContainer, milliUnits, type Quantity } from "gatewright";
import { titleOf } from "../images/containers";
import type { Deny } from "../validation/field-checks";
import { exceeds } from "../validation/resources";
import { placeOf, requestOf } from "./amounts";

/** `most` is the parameter that is named after the resource. */
export function checkLimit(deny: Deny, listed: ListedContainer, resource: string, most: string): void {
  const limit = listed.container.resources?.limits?.[resource];
  const fault =
    milliUnits(limit) === 0
      ? `is zero, which means no limit; raise it${upTo(most)}`
      : amountFault(limit, resource, most);
  if (fault === undefined) return;
  deny(`${titleOf(listed)}: resources.limits.${resource} ${fault}`, placeOf(listed.container, "limits"), resource);
}

export function checkRequest(deny: Deny, listed: ListedContainer, resource: string, most: string): void {
  const { container } = listed;
  const request = requestOf(container, resource);
  const isCopied = container.resources?.requests?.[resource] === undefined;
  const fault =
    isCopied && isMaximum(most) && exceeds(request, most)
      ? `is missing, and so takes the limit of ${request ?? ""}; set it${upTo(most)}`
      : amountFault(request, resource, most);
  if (fault === undefined) return;
  deny(`${titleOf(listed)}: resources.requests.${resource} ${fault}`, placeOf(container, "requests"), resource);
}

/** What is wrong with an amount, as the rest of a sentence that starts with its field. */
function amountFault(quantity: Quantity | undefined, resource: string, most: string): string | undefined {
  if (quantity === undefined) return `is missing; set it${upTo(most)}`;
  if ((milliUnits(quantity) ?? -1) < 0)
    return `is "${quantity}", which is not an amount; write one such as 500m or 1Gi`;
  if (!isMaximum(most)) return undefined;
  if (milliUnits(most) === undefined) {
    return `cannot be judged, as the parameter ${resource} is "${most}"; make that a quantity such as 500m or 1Gi`;
  }
  return exceeds(quantity, most) ? `is ${quantity}, above the maximum of ${most}; lower it` : undefined;
}

function isMaximum(most: string): boolean {
  return most !== "" && !most.startsWith("-");
}

function upTo(most: string): string {
  return isMaximum(most) ? ` to ${most} or less` : "";
}
