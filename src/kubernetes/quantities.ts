// Quantities such as "500m" and "1Gi", read, compared and printed exactly as the API server does.
import type { Json } from "../support/json";

export interface Quantity {
  /** The amount in billionths, which is the server's precision. Anything finer is rounded away from zero. */
  readonly nanos: bigint;
  /** The family of suffixes that it was written in, and is printed in. */
  readonly format: "binary" | "decimal" | "exponent";
}

export const ZERO: Quantity = { nanos: 0n, format: "decimal" };

const UNIT = 10n ** 9n;
const MILLI = 10n ** 6n;
const MAX_BINARY = (2n ** 63n - 1n) * UNIT;
/** Bounds the work for a string such as "1e999999999". */
const MAX_EXPONENT = 1000;
/** In steps of 1000, from a billionth. */
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
/** In steps of 1024, from one. */
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
/** The digits are optional, as they are for the server: it reads "Mi" as zero, though not "Pi" or "Ei". */
const SYNTAX = /^(?![+-]?\.?[PE]i)([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|[eE]([+-]?\d+)|([numkMGTPE]?))$/;

/** Returns undefined for anything that the server cannot decode as a quantity. A JSON number is read as a string. */
export function parseQuantity(value: Json | undefined): Quantity | undefined {
  const text =
    typeof value === "string" ? value.replace(/^ +|(?<! ) +$/g, "") : typeof value === "number" ? `${value}` : "";
  const match = text === "" ? null : SYNTAX.exec(text);
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", binary, exponent, decimal = ""] = match;
  const power = exponent === undefined ? DECIMAL_SUFFIXES.indexOf(decimal) * 3 - 9 : Number(exponent);
  const shift = Math.max(-MAX_EXPONENT, Math.min(power, MAX_EXPONENT)) + 9 - fraction.length;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary ?? ""));
  const size = shift >= 0 ? digits * 10n ** BigInt(shift) : divideUp(digits, 10n ** BigInt(-shift));
  const capped = binary !== undefined && size > MAX_BINARY ? MAX_BINARY : size;
  const format = binary !== undefined ? "binary" : exponent !== undefined ? "exponent" : "decimal";
  return { nanos: sign === "-" ? -capped : capped, format };
}

/** A whole number, such as a count of objects. */
export function wholeQuantity(count: number | bigint): Quantity {
  return { nanos: BigInt(count) * UNIT, format: "decimal" };
}

/** The canonical form: no fraction, and the largest suffix that loses nothing. 0.5 is "500m" and 1024Mi is "1Gi". */
export function quantityText({ nanos, format }: Quantity): string {
  if (nanos === 0n) return "0";
  if (format === "binary" && nanos % UNIT === 0n && magnitude(nanos) >= 1024n * UNIT) {
    const { rest, steps } = factorOut(nanos / UNIT, 1024n, BINARY_SUFFIXES.length - 1);
    return `${rest}${BINARY_SUFFIXES[steps] ?? ""}`;
  }
  const { rest, steps } = factorOut(nanos, 1000n, format === "exponent" ? MAX_EXPONENT : DECIMAL_SUFFIXES.length - 1);
  return format === "exponent" && steps !== 3 ? `${rest}e${steps * 3 - 9}` : `${rest}${DECIMAL_SUFFIXES[steps] ?? ""}`;
}

/** Negative, zero or positive, as for `sort`. */
export function compareQuantities(a: Quantity, b: Quantity): number {
  return Number(a.nanos > b.nanos) - Number(a.nanos < b.nanos);
}

/** The sum has the format of its first term that is not zero. */
export function addQuantities(a: Quantity, b: Quantity): Quantity {
  return { nanos: a.nanos + b.nanos, format: a.nanos === 0n ? b.format : a.format };
}

export function subtractQuantities(a: Quantity, b: Quantity): Quantity {
  return addQuantities(a, multiplyQuantity(b, -1));
}

/** `times` is a whole number. */
export function multiplyQuantity({ nanos, format }: Quantity, times: number | bigint): Quantity {
  return { nanos: nanos * BigInt(times), format };
}

/** Rounds away from zero to thousandths, as the server does for each amount in a ResourceList. */
export function roundUpToMilli({ nanos, format }: Quantity): Quantity {
  const size = divideUp(magnitude(nanos), MILLI) * MILLI;
  return { nanos: nanos < 0n ? -size : size, format };
}

export function isWholeQuantity({ nanos }: Quantity): boolean {
  return nanos % UNIT === 0n;
}

/** The nearest floating-point number. */
export function quantityNumber({ nanos }: Quantity): number {
  return Number(`${nanos}e-9`);
}

function magnitude(amount: bigint): bigint {
  return amount < 0n ? -amount : amount;
}

function divideUp(size: bigint, by: bigint): bigint {
  return (size + by - 1n) / by;
}

function factorOut(amount: bigint, base: bigint, maxSteps: number): { rest: bigint; steps: number } {
  let [rest, steps] = [amount, 0];
  for (; steps < maxSteps && rest % base === 0n; steps++) rest /= base;
  return { rest, steps };
}
