// Proves that an index is inside its list, from the comparisons of integers that hold where it is used.
import { argumentsOf, type Expr, isEmpty, numberLiteralOf, unnamed } from "../../model/ir/expr";
import { childrenOf, exprKey, memoized } from "../../model/ir/traverse";
import { isOnly } from "../../model/ir/types";
import { call } from "./calls";

/** A constant plus a multiple of each of some integers, which are given by their keys. */
interface Sum {
  readonly constant: number;
  readonly terms: ReadonlyMap<string, number>;
}

/** A sum that is not negative, or one that is not zero. */
interface Comparison {
  readonly sum: Sum;
  readonly relation: ">= 0" | "!= 0";
}

/** These bound the work of a proof: how many comparisons it chains, and how many of the latest it chooses from. */
const [MAX_STEPS, MAX_COMPARISONS] = [3, 16];
const LENGTH = "length of ";

/** Whether `list[index]` exists wherever all the tests are true. */
export function isInBounds(list: Expr, index: Expr, tests: readonly Expr[]): boolean {
  if (!isInteger(index) || !isOnly(list.type, "array")) return false;
  const known = lowerBounds(tests.flatMap((test) => comparisonsIn(test, true)).slice(-MAX_COMPARISONS));
  const position = sumOf(index);
  const itemsAfter = plus(plus(sumOf(call("length", list)), position, -1), constant(-1));
  return [position, itemsAfter].every((goal) => isNonNegative(goal, known, MAX_STEPS));
}

function isNonNegative(goal: Sum, known: readonly Sum[], steps: number): boolean {
  const [unknown] = [...goal.terms].filter(([key, factor]) => factor < 0 || !key.startsWith(LENGTH));
  if (!unknown && goal.constant >= 0) return true;
  const cancels = ({ terms }: Sum): boolean =>
    (unknown ? [unknown] : [...goal.terms]).some(([key, factor]) => (terms.get(key) ?? 0) * factor > 0);
  return steps > 0 && known.filter(cancels).some((sum) => isNonNegative(reduced(goal, sum), known, steps - 1));
}

/** Subtracts a sum that is not negative, as many times as it takes to cancel a term, but at least once. */
function reduced(goal: Sum, sum: Sum): Sum {
  const ratios = [...sum.terms].map(([key, factor]) => (goal.terms.get(key) ?? 0) / factor);
  return plus(goal, sum, -(ratios.find((ratio) => Number.isInteger(ratio) && ratio > 0) ?? 1));
}

/** The sums that are not negative. An integer that is neither negative nor zero is at least 1. */
function lowerBounds(comparisons: readonly Comparison[]): Sum[] {
  const given = comparisons.flatMap(({ sum, relation }) => (relation === ">= 0" ? [sum] : []));
  const positive = comparisons
    .flatMap(({ sum, relation }) => (relation === "!= 0" ? [sum, plus(constant(0), sum, -1)] : []))
    .filter((sum) => isNonNegative(sum, given, 1));
  return [...given, ...positive.map((sum) => plus(sum, constant(-1)))];
}

function comparisonsIn(given: Expr, outcome: boolean): Comparison[] {
  const test = unnamed(given);
  if (test.kind === "not") return comparisonsIn(test.operand, !outcome);
  if (test.kind === (outcome ? "and" : "or")) return childrenOf(test).flatMap((part) => comparisonsIn(part, outcome));
  const operator = test.kind === "call" ? test.primitive : test.kind;
  const [left, right] = ["less", "lessOrEqual", "equals"].includes(operator) ? childrenOf(test) : [];
  if (!left || !right || !isInteger(left) || !isInteger(right)) return [];
  const atLeast = (high: Expr, low: Expr, gap: number): Comparison => ({
    sum: plus(plus(sumOf(high), sumOf(low), -1), constant(-gap)),
    relation: ">= 0",
  });
  if (operator === "equals")
    return outcome
      ? [atLeast(left, right, 0), atLeast(right, left, 0)]
      : [{ ...atLeast(left, right, 0), relation: "!= 0" }];
  const gap = operator === "less" ? 1 : 0;
  return [outcome ? atLeast(right, left, gap) : atLeast(left, right, 1 - gap)];
}

const isInteger = ({ type }: Expr): boolean => type.length > 0 && isOnly(type, "integer");

const sumOf: (integer: Expr) => Sum = memoized((integer) => {
  const value = unnamed(integer);
  const known = numberLiteralOf(value);
  if (known !== undefined && Number.isSafeInteger(known)) return constant(known);
  const [counted] = argumentsOf(value, "length") ?? [];
  if (counted) return term(LENGTH + exprKey(ofSameLength(counted)));
  const [left, right] = value.kind === "call" && value.args.every(isInteger) ? value.args : [];
  if (value.kind !== "call" || !left || !right) return term(exprKey(value));
  if (value.primitive === "add" || value.primitive === "subtract")
    return plus(sumOf(left), sumOf(right), value.primitive === "add" ? 1 : -1);
  const [factor, other] = left.kind === "literal" ? [left, right] : [right, left];
  const times = value.primitive === "multiply" ? numberLiteralOf(factor) : undefined;
  return times === undefined ? term(exprKey(value)) : plus(constant(0), sumOf(other), times);
});

/** The list without the wrappers that fill in its nulls or its absence. */
function ofSameLength(given: Expr): Expr {
  const list = unnamed(given);
  const inner = list.kind === "otherwise" && isEmpty(list.fallback) ? list.value : argumentsOf(list, "filledList")?.[0];
  return inner ? ofSameLength(inner) : list;
}

function constant(value: number): Sum {
  return { constant: value, terms: new Map() };
}

function term(key: string): Sum {
  return { constant: 0, terms: new Map([[key, 1]]) };
}

function plus(sum: Sum, other: Sum, times = 1): Sum {
  const terms = new Map(sum.terms);
  for (const [key, factor] of other.terms) {
    const total = (terms.get(key) ?? 0) + factor * times;
    if (total === 0) terms.delete(key);
    else terms.set(key, total);
  }
  return { constant: sum.constant + other.constant * times, terms };
}
