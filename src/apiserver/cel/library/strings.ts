// Regular expressions, and the string functions in which @bufbuild/cel differs from Go, which counts code points.
import { type CelFunc, celFunc, celMethod, objectType } from "@bufbuild/cel";
import { DurationSchema, TimestampSchema } from "@bufbuild/protobuf/wkt";
import { compilePattern } from "../syntax/patterns";
import { parseGoDuration, parseGoTime } from "../syntax/time";
import { duration, timestamp } from "../values";
import { BOOL, fail, INT, LIST, STRING } from "./define";

/** Returns up to `limit` matches, or all of them if `limit` is negative. */
function matchesOf(text: string, source: string, limit: bigint): string[] {
  const pattern = compilePattern(source);
  if (pattern instanceof Error) throw pattern;
  const matcher = pattern.matcher(text);
  const found: string[] = [];
  let lastEnd = -1;
  while (found.length !== Number(limit) && matcher.find()) {
    // Go skips an empty match that is adjacent to the previous match.
    if (matcher.end() !== lastEnd) found.push(matcher.group() ?? "");
    lastEnd = matcher.end();
  }
  return found;
}

function parseInteger(text: string): bigint {
  const value = /^[+-]?\d+$/.test(text) ? BigInt(text) : undefined;
  return value !== undefined && BigInt.asIntN(64, value) === value ? value : fail("a string is not an integer");
}

/** With a limit, the last part is the rest of the string. */
function split(text: string, separator: string, limit: number): string[] {
  const parts = separator === "" ? Array.from(text) : text.split(separator);
  if (limit < 0 || parts.length <= limit) return parts;
  return limit === 0 ? [] : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)];
}

/** An empty string matches before each code point, and at the end. */
function replace(text: string, old: string, now: string, limit: number): string {
  const pieces = old === "" ? ["", ...Array.from(text), ""] : text.split(old);
  return pieces.reduce((done, piece, at) => done + (limit < 0 || at <= limit ? now : old) + piece);
}

function codePointsIn(text: string): bigint {
  return BigInt(Array.from(text).length);
}

function substring(text: string, start: bigint, end = codePointsIn(text)): string {
  if (start < 0n || start > end || end > codePointsIn(text)) return fail("an index is out of range");
  return Array.from(text).slice(Number(start), Number(end)).join("");
}

/** `indexOf` or `lastIndexOf`, with and without the index to start from. */
function searches(name: "indexOf" | "lastIndexOf"): CelFunc[] {
  const search = (text: string, wanted: string, from?: bigint): bigint => {
    const found = text[name](wanted, from === undefined ? undefined : substring(text, 0n, from).length);
    return found < 0 ? -1n : codePointsIn(text.slice(0, found));
  };
  return [
    celMethod(name, STRING, [STRING], INT, function (wanted) {
      return search(this, wanted);
    }),
    celMethod(name, STRING, [STRING, INT], INT, function (wanted, from) {
      return from > codePointsIn(this) ? -1n : search(this, wanted, from);
    }),
  ];
}

export const stringFunctions: CelFunc[] = [
  celFunc("matches", [STRING, STRING], BOOL, (text, pattern) => matchesOf(text, pattern, 1n).length > 0),
  celMethod("matches", STRING, [STRING], BOOL, function (pattern) {
    return matchesOf(this, pattern, 1n).length > 0;
  }),
  celMethod("find", STRING, [STRING], STRING, function (pattern) {
    return matchesOf(this, pattern, 1n)[0] ?? "";
  }),
  celMethod("findAll", STRING, [STRING], LIST, function (pattern) {
    return matchesOf(this, pattern, -1n);
  }),
  celMethod("findAll", STRING, [STRING, INT], LIST, function (pattern, limit) {
    return matchesOf(this, pattern, limit);
  }),
  celMethod("split", STRING, [STRING], LIST, function (separator) {
    return split(this, separator, -1);
  }),
  celMethod("split", STRING, [STRING, INT], LIST, function (separator, limit) {
    return split(this, separator, Number(limit));
  }),
  celMethod("replace", STRING, [STRING, STRING], STRING, function (old, now) {
    return replace(this, old, now, -1);
  }),
  celMethod("replace", STRING, [STRING, STRING, INT], STRING, function (old, now, limit) {
    return replace(this, old, now, Number(limit));
  }),
  celMethod("substring", STRING, [INT], STRING, function (start) {
    return substring(this, start);
  }),
  celMethod("substring", STRING, [INT, INT], STRING, function (start, end) {
    return substring(this, start, end);
  }),
  celMethod("charAt", STRING, [INT], STRING, function (index) {
    return substring(this, index, index === codePointsIn(this) ? index : index + 1n);
  }),
  ...searches("indexOf"),
  ...searches("lastIndexOf"),
  celFunc("int", [STRING], INT, parseInteger),
  celFunc(
    "duration",
    [STRING],
    objectType(DurationSchema),
    (text) => duration(parseGoDuration(text)) ?? fail("a string is not a duration"),
  ),
  celFunc(
    "timestamp",
    [STRING],
    objectType(TimestampSchema),
    (text) => timestamp(parseGoTime(text)) ?? fail("a string is not a timestamp"),
  ),
];
