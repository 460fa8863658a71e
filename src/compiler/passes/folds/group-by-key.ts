import { call } from "../../ir/calls";
import { collect, where } from "../../ir/comprehensions";
import { ABSENT, list } from "../../../model/ir/constants";
import { argumentsOf, type Expr, itemsOf, newVariable, operand, unnamed } from "../../../model/ir/expr";
import { inlined } from "../../ir/functions";
import { equals, isPresent, or } from "../../ir/logic";
import { freshened, inPlaceOf, mapChildren, substitute } from "../../ir/rewrite";
import { memoized, mentions, same } from "../../../model/ir/traverse";
import { canBe, elementOf, isOnly, itemOf, optional } from "../../../model/ir/types";
import { conditional, defined, shared, variable } from "../../ir/values";
import { type Fold, isVariable } from "../../ir/fold";
import { solve } from "./solve";

/**
 * Solves a fold over the log of a Map or record in which each iteration reads and writes a single key. This is
 * equivalent to a separate fold for each key, over the iterations that have that key.
 */
export function byKey(whole: Fold): Expr | undefined {
  const valueType = itemOf(elementOf(whole.type), 1);
  if (!isOnly(whole.type, "array") || valueType.length === 0 || canBe(valueType, "undefined")) return undefined;
  const old = newVariable("value");
  const { key, value: step } = entryWritten(whole, variable(old, optional(valueType)));
  if (!key || mentions(key, whole.accumulator) || mentions(step, whole.accumulator)) return undefined;

  const start = shared(whole.initial);
  const inner = freshened({ clauses: whole.clauses, exprs: [key, step] });
  const value = solve({
    ...whole,
    clauses: [...inner.clauses, where(equals(operand(inner.exprs, 0), key))],
    accumulator: old,
    initial: call("lastValue", start, key),
    step: operand(inner.exprs, 1),
    type: optional(valueType),
  });
  if (!value) return undefined;
  const writes = or(call("hasEntry", start, key), isPresent(substitute(step, new Map([[old, ABSENT]]))));
  return call("concat", start, collect([...whole.clauses, where(writes)], list([key, defined(value)])));
}

/** The key that an iteration writes and its new value. Parts that do not fit still mention the accumulator. */
function entryWritten({ accumulator, step }: Fold, old: Expr): { key?: Expr; value: Expr } {
  let key: Expr | undefined;
  const isKey = (candidate: Expr): boolean => same((key ??= candidate), candidate);

  const valueIn: (log: Expr) => Expr = memoized((given) => {
    const log = unnamed(given);
    if (isVariable(log, accumulator)) return old;
    if (log.kind === "apply") return valueIn(inlined(log));
    if (log.kind === "conditional")
      return conditional(rewrite(log.test), valueIn(log.whenTrue), valueIn(log.whenFalse));
    const [before, added, more] = argumentsOf(log, "concat") ?? [];
    const pairs = (added && itemsOf(added)?.map((pair) => itemsOf(pair) ?? [])) ?? [];
    const value = pairs.at(-1)?.[1];
    const writesKey = pairs.every(([name]) => name && isKey(name));
    if (!before || !value || more || !writesKey || !mentions(before, accumulator))
      return variable(accumulator, old.type);
    return mentions(valueIn(before), accumulator) ? variable(accumulator, old.type) : rewrite(value);
  });

  const rewrite: (expr: Expr) => Expr = memoized((expr) => {
    if (!mentions(expr, accumulator)) return expr;
    if (expr.kind === "apply") return rewrite(inlined(expr));
    if (expr.kind === "call" && (expr.primitive === "lastValue" || expr.primitive === "hasEntry")) {
      if (!isKey(operand(expr.args, 1))) return expr;
      const value = valueIn(operand(expr.args, 0));
      if (mentions(value, accumulator)) return expr;
      return expr.primitive === "hasEntry" ? isPresent(value) : inPlaceOf(expr, value);
    }
    return mapChildren(expr, rewrite);
  });

  const value = valueIn(step);
  return { key, value };
}
