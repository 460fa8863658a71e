// Recognizes a comparator that compares one key after another, so that a target can sort by those keys.
import { literal } from "../../../model/ir/constants";
import { argumentsOf, type Expr, isLiteral, numberLiteralOf, unnamed, type Variable } from "../../../model/ir/expr";
import { childrenOf, mentions, same } from "../../../model/ir/traverse";
import { isOnly } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { inlined } from "../../ir/functions";
import { substitute } from "../../ir/rewrite";

/** The comparator's parameters. */
export type Items = readonly [first: Variable, second: Variable];

/** One key of both items, and the sign of their difference that is being assumed. */
interface Assumption {
  readonly ofFirst: Expr;
  readonly ofSecond: Expr;
  readonly sign: number;
}

export function swapped(expr: Expr, [first, second]: Items): Expr {
  return substitute(
    expr,
    new Map([
      [first, second],
      [second, first],
    ]),
  );
}

/**
 * The keys of the first item, whose ascending order is the comparator's. The comparator is evaluated for each way that
 * its first key can compare: a difference must decide the order, and a tie leaves the comparator for the next key.
 */
export function sortKeysOf(comparator: Expr, items: Items): Expr[] | undefined {
  const order = opened(comparator);
  // JavaScript only asks whether the result is negative.
  if (order.kind === "literal") return Number(order.value) >= 0 ? [] : undefined;
  const ofFirst = firstCompared(order, items);
  if (!ofFirst || !(isOnly(ofFirst.type, "integer", "decimal") || isOnly(ofFirst.type, "string"))) return undefined;
  const ofSecond = swapped(ofFirst, items);
  const resultIf = (sign: number): Expr => resultOf(order, { ofFirst, ofSecond, sign });
  const [ifLess = NaN, ifGreater = NaN] = [-1, 1].map((sign) => numberLiteralOf(resultIf(sign)));
  const ifEqual = resultIf(0);
  const laterKeys = ifLess * ifGreater < 0 && ifEqual !== order ? sortKeysOf(ifEqual, items) : undefined;
  if (!laterKeys) return undefined;
  if (ifLess < 0) return [ofFirst, ...laterKeys];
  return isOnly(ofFirst.type, "integer") ? [call("subtract", literal(0), ofFirst), ...laterKeys] : undefined;
}

function opened(expr: Expr): Expr {
  const value = unnamed(expr);
  return value.kind === "apply" ? opened(inlined(value)) : value;
}

/** The first value that the comparator computes from its first item alone. */
function firstCompared(given: Expr, items: Items): Expr | undefined {
  const [first, second] = items;
  if (!mentions(given, second)) return mentions(given, first) ? given : undefined;
  const expr = opened(given);
  const part = "clauses" in expr ? undefined : childrenOf(expr).find((child) => mentions(child, first));
  return part && firstCompared(part, items);
}

/** The branch of the comparator that the assumption selects. A difference of the keys is reduced to its sign. */
function resultOf(given: Expr, assumption: Assumption): Expr {
  const order = opened(given);
  const outcome = order.kind === "conditional" ? outcomeOf(order.test, assumption) : undefined;
  if (order.kind === "conditional" && outcome !== undefined)
    return resultOf(outcome ? order.whenTrue : order.whenFalse, assumption);
  const [left, right] = argumentsOf(order, "subtract") ?? [];
  const sign = left && right ? signOfDifference(left, right, assumption) : undefined;
  return sign === undefined ? order : literal(sign);
}

function outcomeOf(given: Expr, assumption: Assumption): boolean | undefined {
  const test = opened(given);
  if (test.kind === "not") {
    const opposite = outcomeOf(test.operand, assumption);
    return opposite === undefined ? undefined : !opposite;
  }
  const holds = COMPARISONS[test.kind === "call" ? test.primitive : test.kind];
  const [left, right] = childrenOf(test);
  const sign = holds && left && right ? signOfDifference(left, right, assumption) : undefined;
  return sign === undefined ? undefined : holds?.(sign);
}

const COMPARISONS: Readonly<Partial<Record<string, (sign: number) => boolean>>> = {
  less: (sign) => sign < 0,
  lessOrEqual: (sign) => sign <= 0,
  equals: (sign) => sign === 0,
  sameNumber: (sign) => sign === 0,
};

function signOfDifference(left: Expr, right: Expr, assumption: Assumption): number | undefined {
  const { ofFirst, ofSecond, sign } = assumption;
  if (same(left, ofFirst) && same(right, ofSecond)) return sign;
  if (same(left, ofSecond) && same(right, ofFirst)) return -sign;
  // `x || y` compares the result of `x` with zero.
  const result = isLiteral(right, 0) ? numberLiteralOf(resultOf(left, assumption)) : undefined;
  return result === undefined || Number.isNaN(result) ? undefined : Math.sign(result);
}
