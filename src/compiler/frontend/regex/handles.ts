// The handle of a pattern holds whatever can differ each time that its expression is evaluated: a source that is known
// only at run time, and a pointer to its `lastIndex`.
import { ABSENT, record } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { closedFields } from "../../../model/ir/types";
import { ownField } from "../../ir/unfold";
import { refuse } from "../compile-error";
import type { Machine } from "../state/symbolic-machine";
import { Cell, type Regex } from "../state/value";
import { readLastIndex } from "./last-index";

function hasOneLastIndex(m: Machine, { lastIndex }: Regex): boolean {
  return !lastIndex || (lastIndex instanceof Cell && lastIndex.serial < m.firstRepeatedCell);
}

export function isSameInEachIteration(m: Machine, regex: Regex): boolean {
  return regex.source.kind === "literal" && hasOneLastIndex(m, regex);
}

/** Separates what all the handles from one expression have in common from what each one holds. */
export function packRegex(m: Machine, regex: Regex): { readonly target: Regex; readonly payload: Expr } {
  const { source, lastIndex, node } = regex;
  const held = new Map<string, Expr>(source.kind === "literal" ? [] : [["source", source]]);
  if (lastIndex && !hasOneLastIndex(m, regex)) {
    if (m.isLoading) refuse("not-data", "a top-level loop stores a pattern that has the g or y flag");
    held.set("lastIndex", lastIndex instanceof Cell ? m.regions.allocate(node, readLastIndex(m, regex)) : lastIndex);
  }
  const blanks = Object.fromEntries([...held.keys()].map((name) => [name, ABSENT]));
  return { target: { ...regex, ...blanks }, payload: record(held) };
}

export function unpackRegex(target: Regex, payload: Expr): Regex {
  const names = [...(closedFields(payload.type)?.keys() ?? [])];
  return { ...target, ...Object.fromEntries(names.map((name) => [name, ownField(payload, name)])) };
}
