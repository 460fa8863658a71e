/** How the API server reads compute resources. The GPU policies build on this too. */
import { milliUnits, type Quantity, units } from "gatewright";
import { isQualifiedName } from "./names";

export const RESOURCE_FIELDS = ["limits", "requests"] as const;

/** Whether the API server accepts this as a resource name with a domain, as opposed to a standard one such as cpu. */
export function isQualified(name: string): boolean {
  return isExtended(name) || (name.includes("kubernetes.io/") && isQualifiedName(name));
}

/** The API server requires whole amounts of an extended resource, and a request that equals the limit. */
export function isExtended(name: string): boolean {
  // A quota names the resource with "requests." in front, so that name must be valid too.
  const hasQuotaName = !name.startsWith("requests.") && isQualifiedName(`requests.${name}`);
  return name.includes("/") && !name.includes("kubernetes.io/") && hasQuotaName;
}

export function isHugePages(name: string): boolean {
  return name.startsWith("hugepages-");
}

/** The API server rounds up to thousandths first, so 0.9999 passes as 1. A clamped value has lost its last digits. */
export function isCount(quantity: Quantity): boolean {
  const thousandths = milliUnits(quantity);
  if (thousandths === undefined || thousandths < 0) return false;
  return thousandths % 1000 === 0 || thousandths === Number.MAX_SAFE_INTEGER;
}

/** False if either is absent or invalid. Thousandths are clamped at about 8Ti, so above that whole units are compared. */
export function exceeds(quantity: Quantity | undefined, bound: Quantity | undefined): boolean {
  const thousandths = milliUnits(quantity);
  const maximum = milliUnits(bound);
  if (thousandths === undefined || maximum === undefined) return false;
  return thousandths > maximum || (maximum === Number.MAX_SAFE_INTEGER && (units(quantity) ?? 0) > (units(bound) ?? 0));
}

/** Stops at the largest safe integer, so that an absurd count reads the same on every engine. */
export function sum(counts: number[]): number {
  const total = counts.reduce((subtotal, count) => subtotal + count, 0);
  return Math.min(total, Number.MAX_SAFE_INTEGER);
}
