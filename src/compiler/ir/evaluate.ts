// Constant folding: the result of a primitive whose arguments are all known.
import { RE2JS } from "re2js";
import { type Constant, constantsOf, fromConstant, inPropertyOrder, UNREACHABLE } from "../../model/ir/constants";
import type { Expr } from "../../model/ir/expr";
import { type Primitive, PRIMITIVES } from "../../model/ir/primitives";
import { compareCodePoints } from "../../support/json";
import { memoized } from "../../support/memo";
import { backtrack, translatePattern } from "../regex/evaluate";

type Fields = Readonly<Record<string, Constant>>;
type Key = string | number | readonly Key[];

export function evaluated(primitive: Primitive, args: readonly Expr[]): Expr | undefined {
  const evaluate = evaluatorOf(primitive);
  const constants = evaluate && constantsOf(args);
  if (!constants) return undefined;
  const [pattern] = constants;
  // The policy fails before it would use an invalid pattern.
  if (primitive === "matches" && typeof pattern === "string" && !compiled(pattern)) return UNREACHABLE;
  return fromConstant((evaluate as (...args: Constant[]) => Constant)(...constants));
}

export function evaluatorOf(primitive: Primitive): ((...args: never[]) => Constant) | undefined {
  return PRIMITIVES[primitive].evaluate ?? EVALUATORS[primitive];
}

const compiled = memoized((pattern: string): RE2JS | undefined => {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
});

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function submatches(pattern: string, text: string, limit: number): string[][] {
  const matcher = RE2JS.compile(pattern).matcher(text);
  const matches: string[][] = [];
  while (matches.length !== limit && matcher.find())
    matches.push(Array.from({ length: matcher.groupCount() + 1 }, (_, group) => matcher.group(group) ?? ""));
  return matches;
}

function ascending(a: Key, b: Key): number {
  if (typeof a !== "object" || typeof b !== "object") return a < b ? -1 : a > b ? 1 : 0;
  // A key can be undefined in code that never runs.
  return a.reduce((order: number, part, at) => order || ascending(part, b[at] ?? part), 0);
}

const presentFields = (object: Fields = {}): [string, Constant][] =>
  Object.entries(object).filter(([, value]) => value !== undefined);

/** The primitives that take more than one JavaScript operation to evaluate. */
const EVALUATORS: Partial<Record<Primitive, (...args: never[]) => Constant>> = {
  toIndex: (value: number) =>
    Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, Math.trunc(value) || 0)),
  product: (all: number[]) => all.reduce((a, b) => a * b, 1),
  sameNumber: (a: Constant, b: Constant) =>
    typeof a === "object" && a !== null ? JSON.stringify(a) === JSON.stringify(b) : Object.is(a, b),
  matches: (pattern: string, text: string) => compiled(pattern)?.matcher(text).find(),
  isPattern: (pattern: string) => compiled(pattern) !== undefined,
  isJson,
  submatches,
  translatePattern,
  isRegular: (pattern: string) => compiled(pattern) !== undefined,
  backtrack,
  sort: (all: Key[]) => all.toSorted(ascending),
  sortByKey: (pairs: [Key, Constant][]) => pairs.toSorted(([a], [b]) => ascending(a, b)).map(([, value]) => value),
  withoutNulls: (object?: Fields) => object && Object.fromEntries(presentFields(object)),
  inputKeys: (object?: Fields) =>
    inPropertyOrder(presentFields(object).sort(([a], [b]) => compareCodePoints(a, b))).map(([key]) => key),
};
