// Keeps inputs away from where the compiled policy is known to differ from JavaScript.
import { isJsonArray, isJsonObject, type Json } from "../../../support/json";
import { units } from "../../../sdk";

/**
 * Letters whose other case is longer or depends on their position in a word, lone surrogates, and the characters that
 * sort differently by UTF-16 code unit and by code point.
 */
const UNSAFE_CHARACTERS = /[ßİΣς\p{Surrogate}\uE000-\uFFFF]/gu;
const LONG_NUMERAL = /(?<![\da-f])(\d{9})\d{7,}(?![\da-f])/gi;
/** Leaves room under 2^53 for sums, and for a quantity counted in thousandths. */
const MAX_MAGNITUDE = 2 ** 42;

export function withoutKnownDifferences<Value extends Json>(value: Value): Value;
export function withoutKnownDifferences(value: Json): Json {
  if (typeof value === "string") return safeString(value);
  if (typeof value === "number") return Math.max(-MAX_MAGNITUDE, Math.min(value, MAX_MAGNITUDE)) || 0;
  if (isJsonArray(value)) return value.map(withoutKnownDifferences);
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [safeString(key), withoutKnownDifferences(field)]),
  );
}

function safeString(text: string): string {
  const safe = text.replace(UNSAFE_CHARACTERS, "é").replace(LONG_NUMERAL, "$1");
  if (!/^\s*[-+.]*\d/.test(safe)) return safe;
  return [parseFloat(safe), Number(safe), units(safe) ?? 0].some((read) => Math.abs(read) > MAX_MAGNITUDE) ? "1" : safe;
}
