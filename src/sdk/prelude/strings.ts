import { abort } from "./abort";
import { characterOf, codePointOf } from "./primitives";

const MAX_CODE_POINT = 0x10ffff;
const HIGH_SURROGATES = 0xd800;
const LOW_SURROGATES = 0xdc00;
const AFTER_SURROGATES = 0xe000;

export function substr(text: string, start: number, length: number): string {
  return text.slice(start).slice(0, Math.max(0, length));
}

/** `replace` or `replaceAll`, of a string by a function. */
export function replaceWith(
  text: string,
  search: string,
  replacer: (match: string, offset: number, whole: string) => unknown,
  isForAll: boolean,
): string {
  const pieces = search === "" ? ["", ...text.split(""), ""] : text.split(search);
  const replaced = pieces.map((piece, index) => {
    if (index === 0) return piece;
    if (index > 1 && !isForAll) return search + piece;
    return String(replacer(search, pieces.slice(0, index).join(search).length, text)) + piece;
  });
  return replaced.join("");
}

function codeUnitsOf(codePoint: number): number[] {
  const offset = codePoint - 0x10000;
  return offset < 0 ? [codePoint] : [HIGH_SURROGATES + (offset >> 10), LOW_SURROGATES + (offset % 1024)];
}

export function charCodeAt(text: string, index: number): number {
  const character = text.charAt(index);
  if (character === "") return NaN;
  // In the targets, half of a surrogate pair is U+FFFD.
  if (character !== "\ufffd") return codePointOf(character);
  return Array.from(text).flatMap((whole) => codeUnitsOf(codePointOf(whole)))[index] ?? NaN;
}

export function codePointAt(text: string, index: number): number | undefined {
  if (index < 0 || index >= text.length) return undefined;
  const pair = text.slice(index, index + 2);
  return Array.from(pair).length === 1 && pair.length === 2 ? codePointOf(pair) : charCodeAt(text, index);
}

const isHigh = (unit = 0): boolean => unit >= HIGH_SURROGATES && unit < LOW_SURROGATES;
const isLow = (unit = 0): boolean => unit >= LOW_SURROGATES && unit < AFTER_SURROGATES;

/** Each number is a code point or a surrogate. */
function stringOf(points: readonly number[]): string {
  if (
    points.some((point, at) => (isHigh(point) && !isLow(points[at + 1])) || (isLow(point) && !isHigh(points[at - 1])))
  )
    return abort("a string would have half of a surrogate pair");
  const characters = points.map((point, at) => {
    if (!isHigh(point)) return isLow(point) ? "" : characterOf(point);
    return characterOf(0x10000 + (point - HIGH_SURROGATES) * 1024 + (points[at + 1] ?? 0) - LOW_SURROGATES);
  });
  return characters.join("");
}

export function fromCharCode(...codes: number[]): string {
  return stringOf(codes.map((code) => code & 0xffff));
}

export function fromCodePoint(...given: unknown[]): string {
  const points = given.map(Number);
  const invalid = points.find((point) => !Number.isInteger(point) || point < 0 || point > MAX_CODE_POINT);
  if (invalid !== undefined) throw new RangeError("Invalid code point");
  return stringOf(points.map((point) => point | 0));
}

/** No normalization form changes a character below U+00A0. */
export function normalize(text: string): string {
  return /^[\0-\x9f]*$/.test(text) ? text : abort("normalize() is supported only for ASCII");
}

/** Puts each number's length before its digits, so that numbers sort by value. */
function withSizedNumbers(text: string): string {
  const runs = (text.match(/\d+|\D+/g) ?? []).map((run) => {
    if (!/^\d/.test(run)) return run;
    const digits = /[1-9]\d*/.exec(run)?.[0] ?? "";
    return `${1000 + digits.length}${digits}`;
  });
  return runs.join("");
}

export function localeCompare(text: string, other: string, _locale: unknown, options?: Intl.CollatorOptions): number {
  if (options === undefined) return text.localeCompare(other);
  // ICU splits a number of more than 254 digits.
  if (/[^\t-\r -~]|\d{255}/.test(`${text} ${other}`)) return abort("localeCompare() takes options only for ASCII");
  const keyOf = (given: string): string => {
    const folded = options.sensitivity === "base" || options.sensitivity === "accent" ? given.toLowerCase() : given;
    return options.numeric ? withSizedNumbers(folded) : folded;
  };
  return keyOf(text).localeCompare(keyOf(other));
}

/** `new Intl.ListFormat("en").format(given)`, where `word` is "and" or "or". */
export function formatList(given: Iterable<string> | undefined, word: string): string {
  const items = [...(given ?? [])];
  if (items.some((item) => typeof item !== "string")) throw new TypeError("each item must be a string");
  if (items.length < 3) return items.join(` ${word} `);
  return `${items.slice(0, -1).join(", ")}, ${word} ${items.at(-1) ?? ""}`;
}
