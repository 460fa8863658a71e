import { abort } from "./abort";

/** `Math.imul(a, b)`. Splitting `a` in two keeps each product exact. */
export function imul(a: number, b: number): number {
  return ((a & 0xffff) * (b | 0) + (((a >>> 16) * (b & 0xffff)) << 16)) | 0;
}

/** `Math.clz32(value)` */
export function clz32(value: number): number {
  const word = value >>> 0;
  return Array.from({ length: 32 }, (_, place) => word >>> place).filter((rest) => rest === 0).length;
}

/** `Math.hypot(…)`. Like V8, it scales the values by the largest, and adds their squares by Kahan's method. */
export function hypot(...values: number[]): number {
  const sizes = values.map((value) => Math.abs(value));
  if (sizes.some((size) => size === Infinity)) return Infinity;
  const largest = Math.max(0, ...sizes);
  if (!(largest > 0)) return largest;
  let [sum, excess] = [0, 0];
  for (const size of sizes) {
    const scaled = size / largest;
    const term = scaled * scaled - excess;
    excess = sum + term - sum - term;
    sum += term;
  }
  return Math.sqrt(sum) * largest;
}

export function checkedRadix(radix = 10): number {
  const whole = Math.trunc(radix);
  if (!Number.isInteger(whole) || whole < 2 || whole > 36) throw new RangeError("a radix must be from 2 to 36");
  return whole;
}

/** The compiler implements this with a primitive. */
function integerWithRadix(whole: number, radix: number): string {
  return whole.toString(radix);
}

/** `value.toString(radix)` */
export function toStringWithRadix(value: number, given?: number): string {
  const radix = checkedRadix(given);
  if (radix === 10 || !Number.isFinite(value)) return String(value);
  return Number.isSafeInteger(value)
    ? integerWithRadix(value, radix)
    : abort("only a safe integer can be printed in a radix other than 10");
}

export function withCommas(digits: string): string {
  return Array.from(digits, (digit, at) => (at > 0 && (digits.length - at) % 3 === 0 ? `,${digit}` : digit)).join("");
}

/** `value.toLocaleString("en-US")`, with up to five decimals of the value. It rounds the digits that `String` prints. */
export function toLocaleString(
  value: number,
  minDecimals = 0,
  maxDecimals = 3,
  symbol = "",
  isPercent = false,
): string {
  const [start, end, size] = [(value < 0 ? "-" : "") + symbol, isPercent ? "%" : "", Math.abs(value)];
  if (!Number.isFinite(size)) return start + (size === Infinity ? "∞" : "NaN") + end;
  if (size > Number.MAX_SAFE_INTEGER) return abort("only a number below 2^53 can be printed for a locale");
  const fraction = size < 1e-6 || Number.isInteger(size) ? "" : (String(size).split(".")[1] ?? "");
  const shift = isPercent ? 2 : 0;
  const places = maxDecimals + shift;
  // The leading 1 keeps the zeros after the point, and becomes 2 if rounding carries.
  const kept = parseInt(`1${fraction.padEnd(places, "0").slice(0, places)}`, 10);
  const rounded = String(fraction.charAt(places) >= "5" ? kept + 1 : kept);
  const units = String(Math.trunc(size) + (rounded.startsWith("2") ? 1 : 0));
  const whole = isPercent ? (units + rounded.slice(1, 3)).replace(/^0{1,2}/, "") : units;
  const decimals = rounded
    .slice(1 + shift)
    .replace(/0{1,5}$/, "")
    .padEnd(minDecimals, "0");
  return start + withCommas(whole) + (decimals === "" ? "" : `.${decimals}`) + end;
}
