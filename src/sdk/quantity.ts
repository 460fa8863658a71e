// This file is compiled like a policy, so it works on strings of digits and on whole numbers below 2^53.
import type { Quantity } from "./kinds";

/** The API server trims spaces, but not tabs or line ends: it sees those still escaped in the JSON. */
const PADDED =
  /^[ \x85\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]*([!-~]+)[ \x85\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]*$/;

/** An exponent of ten digits or more is refused here; the API server lets it overflow into another number. */
const QUANTITY = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|([numkMGTPE])|[eE]([+-]?0*\d{1,9}))?$/;

/** The API server reads a missing number as zero ("+", ".", "Ki"), except before these suffixes. */
const NEEDS_DIGITS = /^[+-]?\.?(?:[PE]i|[eE]-0*[1-9]\d+)$/;

const POWERS_OF_TEN: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const POWERS_OF_1024: Record<string, number> = { Ki: 1, Mi: 2, Gi: 3, Ti: 4, Pi: 5, Ei: 6 };

/** The common form of a quantity, which needs no long multiplication. Six digits keep the product within 64 bits. */
const COMMON_FORM = /^([1-9]\d{0,5})([KMGT]i|[mkMGT])$/;
const UNITS: Record<string, number> = {
  k: 1e3,
  M: 1e6,
  G: 1e9,
  T: 1e12,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
  Ti: 2 ** 40,
};
const TOO_MANY_THOUSANDTHS = /^[1-9]\d*[PE]i?$/;

const TEN_DIGITS = 10_000_000_000;

/**
 * A Kubernetes quantity in whole units, rounded away from zero ("1.5Ki" is 1536) and clamped to the safe integers.
 * Undefined if absent or invalid.
 */
export function units(quantity: Quantity | undefined): number | undefined {
  return quantity === undefined ? undefined : unitsIn(String(quantity));
}

/** Like `units`, in thousandths ("0.5" is 500). */
export function milliUnits(quantity: Quantity | undefined): number | undefined {
  return quantity === undefined ? undefined : thousandthsIn(String(quantity));
}

function unitsIn(text: string): number | undefined {
  const common = COMMON_FORM.exec(text);
  const factor = UNITS[common?.[2] ?? ""];
  if (!common || factor === undefined) return scaledQuantity(text, "");
  return Math.min(wholeNumber(common[1] ?? "") * factor, Number.MAX_SAFE_INTEGER);
}

function thousandthsIn(text: string): number | undefined {
  const common = COMMON_FORM.exec(text);
  if (!common) return TOO_MANY_THOUSANDTHS.test(text) ? Number.MAX_SAFE_INTEGER : scaledQuantity(text, "000");
  const [count, factor] = [wholeNumber(common[1] ?? ""), UNITS[common[2] ?? ""]];
  if (factor === undefined) return count;
  return Math.min(Math.min(count * factor, Number.MAX_SAFE_INTEGER) * 1000, Number.MAX_SAFE_INTEGER);
}

/** The quantity times ten for each of `zeros`. */
function scaledQuantity(text: string, zeros: string): number | undefined {
  if (/^\d+$/.test(text)) return wholeNumber(text + zeros);

  const trimmed = PADDED.exec(text)?.[1];
  if (trimmed === undefined || NEEDS_DIGITS.test(trimmed)) return undefined;
  const parts = QUANTITY.exec(trimmed);
  if (!parts) return undefined;

  const decimals = parts[3] ?? "";
  const digits = timesPowerOf1024(`0${parts[2] ?? ""}${decimals}${zeros}`, POWERS_OF_1024[parts[4] ?? ""] ?? 0);
  const exponent = POWERS_OF_TEN[parts[5] ?? ""] ?? wholeNumber(parts[6] ?? "0");
  const size = roundedUp(digits, exponent - decimals.length);
  return parts[1] === "-" ? 0 - size : size;
}

function wholeNumber(digits: string): number {
  const value = Number(digits);
  return Number.isSafeInteger(value) ? value : Number.MAX_SAFE_INTEGER;
}

/** `digits` times ten to the `exponent`, rounded up. Sixteen zeros already take any digit past the safe integers. */
function roundedUp(digits: string, exponent: number): number {
  const point = Math.max(0, digits.length + Math.min(exponent, 16));
  const whole = wholeNumber(`0${digits.slice(0, point).padEnd(point, "0")}`);
  return /[1-9]/.test(digits.slice(point)) ? Math.min(whole + 1, Number.MAX_SAFE_INTEGER) : whole;
}

/** Unrolled, because Rego has no loop in which an iteration can use the result of the one before. */
function timesPowerOf1024(digits: string, power: number): string {
  const kibi = power >= 1 ? times1024(digits) : digits;
  const mebi = power >= 2 ? times1024(kibi) : kibi;
  const gibi = power >= 3 ? times1024(mebi) : mebi;
  const tebi = power >= 4 ? times1024(gibi) : gibi;
  const pebi = power >= 5 ? times1024(tebi) : tebi;
  return power >= 6 ? times1024(pebi) : pebi;
}

/** Long multiplication in groups of ten digits. As 1024 divides 10^10, a carry never travels past the next group. */
function times1024(digits: string): string {
  const groups = digits.padStart(Math.ceil((digits.length + 4) / 10) * 10, "0").match(/\d{10}/g) ?? [];
  return groups
    .map((group, index) => {
      const carry = Math.floor((wholeNumber(groups[index + 1] ?? "0") * 1024) / TEN_DIGITS);
      return String(((wholeNumber(group) * 1024) % TEN_DIGITS) + carry).padStart(10, "0");
    })
    .join("");
}
