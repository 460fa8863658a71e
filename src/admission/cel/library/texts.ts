// Regular expressions, and the conversions from text where the library differs from Go.
import { type CelFunc, celFunc, celMethod, objectType } from "@bufbuild/cel";
import { DurationSchema } from "@bufbuild/protobuf/wkt";
import { compilePattern } from "../syntax/patterns";
import { parseGoDuration } from "../syntax/time";
import { duration } from "../values";
import { BOOL, fail, INT, LIST, STRING } from "./define";

/** All of them if `limit` is negative. */
function matchesOf(text: string, source: string, limit: bigint): string[] {
  const pattern = compilePattern(source);
  if (pattern instanceof Error) throw pattern;
  const matcher = pattern.matcher(text);
  const found: string[] = [];
  let lastEnd = -1;
  while (found.length !== Number(limit) && matcher.find()) {
    // Go passes over an empty match that touches the one before.
    if (matcher.end() !== lastEnd) found.push(matcher.group() ?? "");
    lastEnd = matcher.end();
  }
  return found;
}

function parseInteger(text: string): bigint {
  const value = /^[+-]?\d+$/.test(text) ? BigInt(text) : undefined;
  return value !== undefined && BigInt.asIntN(64, value) === value ? value : fail("a string is not an integer");
}

/** With a limit, the last part is the rest of the text. */
function split(text: string, separator: string, limit: number): string[] {
  const parts = separator === "" ? Array.from(text) : text.split(separator);
  if (limit < 0 || parts.length <= limit) return parts;
  return limit === 0 ? [] : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)];
}

export const texts: CelFunc[] = [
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
  celFunc("int", [STRING], INT, parseInteger),
  celFunc(
    "duration",
    [STRING],
    objectType(DurationSchema),
    (text) => duration(parseGoDuration(text)) ?? fail("a string is not a duration"),
  ),
];
