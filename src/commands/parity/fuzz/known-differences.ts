// Keeps inputs away from where the compiled policy is known to differ from JavaScript.
import { isJsonArray, isJsonObject, type Json } from "../../../support/json";
import { units } from "../../../sdk";

/**
 * Letters whose other case is longer or depends on their place in the word, lone surrogates, and the characters that
 * sort on one side of the astral planes by code unit and on the other by code point.
 */
const UNSAFE_CHARACTERS = /[ßİΣς\p{Surrogate}\uE000-\uFFFF]/gu;
const LONG_NUMERAL = /(?<![\da-f])(\d{9})\d{7,}(?![\da-f])/gi;
/** Leaves room under 2^53 for sums, and for a quantity counted in thousandths. */
const LARGEST = 2 ** 42;

export function withoutKnownDifferences<Value extends Json>(value: Value): Value;
export function withoutKnownDifferences(value: Json): Json {
  if (typeof value === "string") return safeText(value);
  if (typeof value === "number") return Math.max(-LARGEST, Math.min(value, LARGEST)) || 0;
  if (isJsonArray(value)) return value.map(withoutKnownDifferences);
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [safeText(key), withoutKnownDifferences(field)]),
  );
}

function safeText(text: string): string {
  const safe = text.replace(UNSAFE_CHARACTERS, "é").replace(LONG_NUMERAL, "$1");
  if (!/^\s*[-+.]*\d/.test(safe)) return safe;
  return [parseFloat(safe), Number(safe), units(safe) ?? 0].some((read) => Math.abs(read) > LARGEST) ? "1" : safe;
}
