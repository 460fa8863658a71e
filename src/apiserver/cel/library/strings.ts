// Strings and regular expressions. As in Go, an index counts code points.
import type { RE2JS } from "re2js";
import { memoized } from "../../../support/memo";
import {
  actualSize,
  byName,
  type CallCost,
  type CallEstimate,
  capped,
  matching,
  type Operand,
  productOf,
  scanning,
  sumOf,
  traversal,
  UNBOUNDED,
} from "../cost/sizes";
import { countCharacters, countSteps } from "../doubt";
import { compilePattern } from "../syntax/patterns";
import { BOOL, DYN, INT, listOf, STRING } from "../types";
import { codePointCount, isList, type List, type Value } from "../values";
import { fail, func, method, only, type Overload } from "./define";
import { LIST_SCAN } from "./lists";
import { formatted, quoted } from "./string-format";

const STRINGS = listOf(STRING);

/** A pattern may come from the object, so compiling counts as work too. */
const compiled = memoized((source: string) => {
  countSteps(2000 + 100 * source.length);
  return compilePattern(source);
});

function patternFor(text: string, source: string): RE2JS {
  const pattern = compiled(source);
  if (pattern instanceof Error) return fail(pattern.message);
  // The server charges by the pattern's length, but a repetition such as {500} makes a short pattern slow.
  countSteps(20 + (text.length * pattern.programSize()) / 5);
  return pattern;
}

function matches(text: string, source: string): boolean {
  return patternFor(text, source).test(text);
}

/** Returns up to `limit` matches, or all of them if `limit` is negative. */
function findAll(text: string, source: string, limit = -1n): string[] {
  const matcher = patternFor(text, source).matcher(text);
  const found: string[] = [];
  let lastEnd = -1;
  while (found.length !== Number(limit) && matcher.find()) {
    countSteps(10);
    // Go skips an empty match that is adjacent to the previous match.
    if (matcher.end() !== lastEnd) found.push(matcher.group() ?? "");
    lastEnd = matcher.end();
  }
  return found;
}

function codePointsOf(text: string): string[] {
  countSteps(text.length);
  return Array.from(text);
}

/** With a limit, the last part is the rest of the string. */
function split(text: string, separator: string, limit = -1n): string[] {
  const parts = separator === "" ? codePointsOf(text) : text.split(separator);
  countSteps(parts.length);
  if (limit < 0n || parts.length <= limit) return parts;
  const last = Number(limit) - 1;
  return limit === 0n ? [] : [...parts.slice(0, last), parts.slice(last).join(separator)];
}

function join(items: List, separator = ""): string {
  const texts = items.map((item) => (typeof item === "string" ? item : fail("join() takes only strings")));
  countCharacters(texts.reduce((sum, text) => sum + text.length + separator.length + 8, 0));
  return texts.join(separator);
}

/** An empty string matches before each code point, and at the end. */
function replace(text: string, old: string, now: string, limit = -1n): string {
  const pieces = old === "" ? ["", ...codePointsOf(text), ""] : text.split(old);
  const end = limit < 0n ? pieces.length : Number(limit) + 1;
  return [join(pieces.slice(0, end), now), ...pieces.slice(end)].join(old);
}

function substring(text: string, start: bigint, end?: bigint): string {
  const size = codePointCount(text);
  const [from, to] = [Number(start), end === undefined ? size : Number(end)];
  if (from < 0 || from > to || to > size) return fail("an index is out of range");
  return size === text.length ? text.slice(from, to) : codePointsOf(text).slice(from, to).join("");
}

function charAt(text: string, index: bigint): string {
  return substring(text, index, Number(index) === codePointCount(text) ? index : index + 1n);
}

function trim(text: string): string {
  const isSpace = (at: number): boolean => /\p{White_Space}/u.test(text.charAt(at));
  let [start, end] = [0, text.length];
  while (start < end && isSpace(start)) start++;
  while (end > start && isSpace(end - 1)) end--;
  countSteps(text.length - (end - start));
  return text.slice(start, end);
}

/** `pastEnd` gives the result of a search that starts beyond the last character. */
function searches(pastEnd: () => bigint): Overload[] {
  const search = (name: "indexOf" | "lastIndexOf", text: string, wanted: string, from: bigint): bigint => {
    if (wanted === "") return from;
    if (from >= codePointCount(text)) return pastEnd();
    const found = text[name](wanted, substring(text, 0n, from).length);
    return found < 0 ? -1n : BigInt(codePointCount(text.slice(0, found)));
  };
  const lastIndexOf = (text: string, wanted: string): bigint => {
    const size = BigInt(codePointCount(text));
    return text === "" && wanted !== "" ? -1n : search("lastIndexOf", text, wanted, wanted === "" ? size : size - 1n);
  };
  return [
    method("indexOf", [STRING, STRING], INT, (text, wanted) => search("indexOf", text, wanted, 0n), LIST_SCAN),
    method("lastIndexOf", [STRING, STRING], INT, lastIndexOf, LIST_SCAN),
    ...(["indexOf", "lastIndexOf"] as const).map((name) =>
      method(name, [STRING, STRING, INT], INT, (text, wanted, from) => search(name, text, wanted, from), LIST_SCAN),
    ),
  ];
}

const AFFIX: CallCost = { ...scanning(), estimate: (_, { size }) => ({ cost: traversal(size.max) }) };
const REWRITING = byName(scanning((size) => size));

const CONTAINING: CallCost = {
  actual: (text, part) => traversal(actualSize(text)) * traversal(actualSize(part)),
  estimate: (text, part) => ({ cost: traversal(text.size.max) * traversal(part.size.max) }),
};

const MATCHING: CallCost = {
  actual: (text, pattern) => matching(actualSize(text), actualSize(pattern)),
  estimate: (text, pattern) => ({ cost: matching(text.size.max, pattern.size.max) }),
};

const FINDING = byName({
  ...MATCHING,
  estimate: ({ size }, pattern) => ({ cost: matching(size.max, pattern.size.max), size: { min: 0, max: size.max } }),
});

const SPLITTING = byName({
  ...scanning(undefined, 2),
  estimate: ({ size }, _, limit?: Operand) => {
    const max = limit?.literal ?? size.max;
    return { cost: traversal(size.max * 2), size: { min: 0, max: max < 0 ? UNBOUNDED : max } };
  },
});

function replacementEstimate({ size }: Operand, { size: old }: Operand, { size: now }: Operand): CallEstimate {
  const grown = (length: number, oldLength: number, newLength: number, isKept: boolean): number => {
    if (oldLength === 0) return capped((length + 1) * newLength + length);
    return isKept ? length : capped(Math.ceil(length / oldLength) * newLength);
  };
  const [min, max] = [
    grown(size.min, old.max, now.min, old.max <= now.min),
    grown(size.max, old.min, now.max, now.max <= old.min),
  ];
  return { cost: traversal(size.max * 2), size: { min, max } };
}

const JOINING = byName({
  actual: (list, separator: Value = "") => {
    const items = isList(list) ? list : [];
    const gaps = Math.max(items.length - 1, 0) * actualSize(separator);
    return traversal(2 * items.reduce<number>((sum, item) => sum + actualSize(item), gaps));
  },
  estimate: ({ type, size: count, itemSize }, separator?: Operand) => {
    const none = { min: 0, max: 0 };
    const gaps = { min: Math.max(count.min - 1, 0), max: Math.max(count.max - 1, 0) };
    const size = sumOf(
      type.kind === "list" ? productOf(count, itemSize) : none,
      productOf(gaps, separator?.size ?? none),
    );
    return { cost: traversal(size.max), size };
  },
});

export function stringFunctions(): Overload[] {
  const replacing = byName({ ...scanning(undefined, 2), estimate: replacementEstimate });
  const quoting = scanning(({ min, max }) => ({ min: min + 2, max: capped(max * 2 + 2) }));
  return [
    method("contains", [STRING, STRING], BOOL, (text, part) => text.includes(part), CONTAINING),
    method("startsWith", [STRING, STRING], BOOL, (text, start) => text.startsWith(start), AFFIX),
    method("endsWith", [STRING, STRING], BOOL, (text, end) => text.endsWith(end), AFFIX),
    func("matches", [STRING, STRING], BOOL, matches),
    method("matches", [STRING, STRING], BOOL, matches, MATCHING),
    method("find", [STRING, STRING], STRING, (text, pattern) => findAll(text, pattern, 1n)[0] ?? "", FINDING),
    method("findAll", [STRING, STRING], STRINGS, findAll, FINDING),
    method("findAll", [STRING, STRING, INT], STRINGS, findAll, FINDING),
    method("charAt", [STRING, INT], STRING, charAt),
    ...only(
      { beforeMinor: 32 },
      searches(() => fail("an index is out of range")),
    ),
    ...only(
      { fromMinor: 32 },
      searches(() => -1n),
    ),
    method("lowerAscii", [STRING], STRING, (text) => text.replace(/[A-Z]+/g, (part) => part.toLowerCase()), REWRITING),
    method("upperAscii", [STRING], STRING, (text) => text.replace(/[a-z]+/g, (part) => part.toUpperCase()), REWRITING),
    method("replace", [STRING, STRING, STRING], STRING, replace, replacing),
    method("replace", [STRING, STRING, STRING, INT], STRING, replace, replacing),
    method("split", [STRING, STRING], STRINGS, split, SPLITTING),
    method("split", [STRING, STRING, INT], STRINGS, split, SPLITTING),
    method("substring", [STRING, INT], STRING, substring, REWRITING),
    method("substring", [STRING, INT, INT], STRING, substring, REWRITING),
    method("trim", [STRING], STRING, trim, REWRITING),
    method("join", [STRINGS], STRING, join, JOINING),
    method("join", [STRINGS, STRING], STRING, join, JOINING),
    method("format", [STRING, listOf(DYN)], STRING, formatted, scanning()),
    // eslint-disable-next-line no-control-regex -- the first of the characters that have a short escape is BEL
    func("strings.quote", [STRING], STRING, (text) => quoted(text, /[\x07-\r"\\]/g), quoting),
  ];
}
