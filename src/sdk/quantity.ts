import type { Quantity } from "./kinds";

const QUANTITY = /^([+-]?)(\d*)\.?(\d*)(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d{1,9}))?$/;
const POWERS_OF_TEN: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

/** Decimals are kept as whole trillionths, which stay exact when multiplied by 1024. */
const TRILLION = 1_000_000_000_000;

/** A Kubernetes quantity in whole units, rounded up ("1.5Ki" is 1536). Undefined if absent or invalid. */
export function units(quantity: Quantity | undefined): number | undefined {
  return quantity === undefined ? undefined : scaledQuantity(String(quantity), 0);
}

/** A Kubernetes quantity in thousandths, rounded up ("0.5" is 500). Undefined if absent or invalid. */
export function milliUnits(quantity: Quantity | undefined): number | undefined {
  return quantity === undefined ? undefined : scaledQuantity(String(quantity), 3);
}
