// A number of Pods that is given as a count or as a percentage, such as maxSurge or minAvailable.
import { negativeFault } from "./field-checks";

export type PodCount = number | string;

export function podCountFault(count: PodCount): string | undefined {
  if (typeof count === "number") return negativeFault(count);
  return /^\d+%$/.test(count)
    ? undefined
    : 'is a string but not a percentage; write a bare number, or one such as "25%"';
}

/** For a share of the Pods that exist, which cannot be more than all of them. */
export function podShareFault(count: PodCount): string | undefined {
  const isOverAll = typeof count === "string" && /^\d+%$/.test(count) && Number(count.replace("%", "")) > 100;
  return isOverAll ? "is more than all the Pods; use at most 100%" : podCountFault(count);
}

export function isNoPods(count: PodCount): boolean {
  return typeof count === "number" ? count === 0 : /^0+%$/.test(count);
}
