// A number of Pods that is given as a count or as a percentage, such as maxSurge or minAvailable.
import { resolveIntOrPercent } from "gatewright";
import { negativeError } from "./field-checks";

export type PodCount = number | string;

export function podCountError(count: PodCount): string | undefined {
  if (typeof count === "number") return negativeError(count);
  return percentOf(count) !== undefined
    ? undefined
    : 'is a string but not a percentage; write a bare number, or one such as "25%"';
}

/** For a share of the Pods that exist, which cannot be more than all of them. */
export function podShareError(count: PodCount): string | undefined {
  const isOverAll = typeof count === "string" && (percentOf(count) ?? 0) > 100;
  return isOverAll ? "is more than all the Pods; use at most 100%" : podCountError(count);
}

export function isZeroPods(count: PodCount): boolean {
  return resolveIntOrPercent(count, 100, "up") === 0;
}

function percentOf(text: string): number | undefined {
  return resolveIntOrPercent(text, 100, "up");
}
