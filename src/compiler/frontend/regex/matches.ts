// The result of `exec`: an array with the properties `index`, `groups` and `input`. In run-time data a match is a plain
// array, unless the policy reads one of those from such data. Then every match is a handle that holds the property too.
import { ABSENT, fromConstant, list, literal, record } from "../../../model/ir/constants";
import { type Expr, itemsOf } from "../../../model/ir/expr";
import { call, isNonEmpty } from "../../ir/calls";
import { collect, over, where } from "../../ir/comprehensions";
import { equals, not, or } from "../../ir/logic";
import { ownField } from "../../ir/unfold";
import { conditional, shared } from "../../ir/values";
import { refuseUnless } from "../compile-error";
import { handle, handleKey, keyOfHandle } from "../state/handles";
import { allocate, newArray, newObject, peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { isExpr, type Regex, type Value } from "../state/value";
import { ESCAPE_OR_CLASS } from "./construction";
import { patternOf } from "./regex";
import { part } from "./search";

/** The handle of a match is read like a pointer, but holds its `items` itself. */
export const MATCH_KEY: string = handleKey("match");

const PROPERTIES = ["index", "groups", "input"] as const;
export type MatchProperty = (typeof PROPERTIES)[number];

export interface Match {
  /** A list of the matched string and the groups. */
  readonly values: Expr;
  readonly index: Expr;
  readonly input: Expr;
}

export function matchOf(m: Machine, regex: Regex, { values, index, input }: Match): Value {
  const properties = { index, groups: namedGroupsOf(regex, values), input };
  const held = PROPERTIES.filter((name) => m.fallbacks.has(`match ${name}`));
  if (held.length > 0)
    return handle(
      MATCH_KEY,
      record([["items", values], ...held.map((name) => [name, peek(m, properties[name])] as const)]),
    );
  const known = itemsOf(values);
  return known ? newArray(known, new Map(Object.entries(properties))) : allocate(values);
}

/** A list with the name of each group, or "". */
export function groupNamesOf(regex: Regex): Expr {
  const pattern = patternOf(regex);
  if (pattern) return fromConstant(pattern.names);
  const lexer = literal(String.raw`${ESCAPE_OR_CLASS}|\((?:\?(?:<([\w$]+)>)?)?`);
  const { clause, item } = over(call("submatches", lexer, regex.source, literal(-1)), "token");
  const isCapturing = or(equals(part(item, 0), literal("(")), not(equals(part(item, 1), literal(""))));
  return shared(collect([clause, where(isCapturing)], part(item, 1)));
}

/** The `groups` property. */
export function namedGroupsOf(regex: Regex, values: Expr): Value {
  const valueAt = (at: Expr): Expr => call("item", values, call("add", at, literal(1)));
  const known = patternOf(regex)?.names.flatMap((name, at) => (name ? [[name, valueAt(literal(at))] as const] : []));
  if (known) return known.length > 0 ? newObject(known) : ABSENT;
  const { clause, item, index } = over(groupNamesOf(regex), "name");
  const entries = shared(collect([clause, where(not(equals(item, literal(""))))], list([item, valueAt(index)])));
  return conditional(isNonEmpty(entries), call("fromEntries", entries), ABSENT);
}

/** Reads a property of a match from an array. */
export function matchProperty(m: Machine, array: Value, name: MatchProperty): Value {
  requireHandles(m, name);
  return m.each(array, (known) =>
    isExpr(known) && known.type.some((variant) => keyOfHandle(variant) === MATCH_KEY)
      ? ownField(ownField(known, MATCH_KEY), name)
      : ABSENT,
  );
}

/** Asks for handles if this may be a property of a match that has become a plain array. */
export function noteArrayProperty(m: Machine, { type }: Expr, name: string | undefined): void {
  const property = PROPERTIES.find((one) => one === name);
  if (property && type.some((variant) => variant.tag === "array" && !variant.json)) requireHandles(m, property);
}

function requireHandles(m: Machine, name: MatchProperty): void {
  if (!m.fallbacks.has(`match ${name}`))
    refuseUnless({ remedies: [[`match ${name}`]] }, "unsupported-builtin", `${name} of an Array cannot be compiled`);
}
