// Closed forms for folds that are not monoids. Each function returns undefined if the fold has another shape.
import { call } from "../../ir/calls";
import { collect, mapped, over, some, where } from "../../ir/comprehensions";
import { FALSE, list, literal, TRUE } from "../../../model/ir/constants";
import { argumentsOf, type Expr, isLiteral, itemsOf, numberLiteralOf, operand, unnamed } from "../../../model/ir/expr";
import { and, is, not, or } from "../../ir/logic";
import { substitute } from "../../ir/rewrite";
import { clauseExpr, mentions, same, variablesOf } from "../../../model/ir/traverse";
import { canBeFraction, elementOf, isOnly, tagsOf } from "../../../model/ir/types";
import { conditional, defined, named, narrowed, otherwise, shared, variable } from "../../ir/values";
import { type Fold, isVariable, unwrapped, MAX_UNROLLED } from "../../ir/fold";

/** A boolean that no iteration negates. The last iteration that sets it to a constant determines the result. */
export function byLastAssignment({ clauses, accumulator, initial, step, type }: Fold): Expr | undefined {
  if (!isOnly(type, "boolean")) return undefined;
  const [afterTrue = step, afterFalse = step] = [TRUE, FALSE].map((value) =>
    substitute(step, new Map([[accumulator, value]])),
  );
  const isMonotonic = (expr: Expr): boolean => {
    const part = unnamed(expr);
    return part.kind === "and" || part.kind === "or"
      ? part.operands.every(isMonotonic)
      : part.kind === "variable" || !mentions(part, accumulator);
  };
  if (!isMonotonic(step) && !isLiteral(and(afterFalse, not(afterTrue)), false)) return undefined;
  const decisions = collect([...clauses, where(or(afterFalse, not(afterTrue)))], afterFalse);
  return otherwise(call("at", decisions, literal(-1)), initial);
}

/** `value * radix + digit`. */
export function byRadix({ clauses, accumulator, initial, step }: Fold): Expr | undefined {
  const other = (pair: readonly Expr[]): Expr | undefined => pair.find((part) => !mentions(part, accumulator));
  const terms = argumentsOf(unwrapped(step), "add") ?? [];
  const factors = terms.flatMap((term) => (mentions(term, accumulator) ? (argumentsOf(term, "multiply") ?? []) : []));
  const [digit, radix] = [other(terms), other(factors)];
  if (!digit || !radix || !factors.some((factor) => isVariable(factor, accumulator))) return undefined;
  if (mentions(radix, ...variablesOf(clauses)) || !isOnly(radix.type, "integer")) return undefined;

  const digits = call("reverse", call("concat", list([initial]), collect(clauses, digit)));
  const scaled = mapped(digits, (item, place) => call("multiply", item, call("wholePower", radix, place)), "digit");
  // A fraction must be added when the loop adds it, to be rounded in the same way.
  return call("sum", canBeFraction(elementOf(scaled.type)) ? call("reverse", scaled) : scaled);
}

/** `(value << bits) + digit`. Earlier digits are shifted out, so only the last few iterations are unrolled. */
export function byShift({ clauses, accumulator, initial, step: given }: Fold): Expr | undefined {
  const step = unwrapped(given);
  const [shifted, digit] = argumentsOf(step, "add") ?? argumentsOf(step, "bitOr") ?? [];
  const [value, bits] = (shifted && argumentsOf(shifted, "shiftLeft")) ?? [];
  const width = (bits && numberLiteralOf(bits)) ?? 0;
  if (
    step.kind !== "call" ||
    !value ||
    !bits ||
    !digit ||
    !isVariable(value, accumulator) ||
    mentions(digit, accumulator)
  )
    return undefined;
  if (!Number.isInteger(width) || width < 4 || width > 31) return undefined;

  const digits = named("digits", collect(clauses, digit));
  let result = initial;
  for (let fromEnd = Math.ceil(32 / width) + 1; fromEnd > 0; fromEnd--) {
    const [before, next] = [shared(result), shared(call("at", digits, literal(-fromEnd)))];
    result = conditional(
      is(next, "undefined"),
      before,
      call(step.primitive, call("shiftLeft", before, bits), defined(next)),
    );
  }
  return result;
}

/** `kept = kept.filter(…)`. An item is kept if no iteration removes it. */
export function byRemoval({ clauses, accumulator, initial, step, type }: Fold): Expr | undefined {
  if (!isOnly(type, "array")) return undefined;
  const { clause, item } = over(initial);
  function keepsItem(given: Expr): Expr | undefined {
    const kept = unwrapped(given);
    if (kept.kind === "conditional") {
      const [whenTrue, whenFalse] = [keepsItem(kept.whenTrue), keepsItem(kept.whenFalse)];
      return whenTrue && whenFalse && conditional(kept.test, whenTrue, whenFalse);
    }
    if (kept.kind !== "collect") return isVariable(kept, accumulator) ? TRUE : undefined;
    const [loop, ...tests] = kept.clauses;
    const passes = and(...tests.map(clauseExpr));
    if (
      loop?.kind !== "for" ||
      tests.some(({ kind }) => kind === "for") ||
      !isVariable(kept.item, loop.item) ||
      mentions(passes, loop.index)
    )
      return undefined;
    const before = keepsItem(loop.source);
    return before && and(before, substitute(passes, new Map([[loop.item, item]])));
  }
  const keeps = keepsItem(step);
  return keeps && !mentions(keeps, accumulator)
    ? collect([clause, where(not(some([...clauses, where(not(keeps))])))], item)
    : undefined;
}

/** Unrolls any fold over a short list literal. */
export function byUnrolling({ clauses: [loop, ...others], accumulator, initial, step, type }: Fold): Expr | undefined {
  const items = loop?.kind === "for" ? itemsOf(loop.source) : undefined;
  if (loop?.kind !== "for" || !items || items.length > MAX_UNROLLED || others.some(({ kind }) => kind === "for"))
    return undefined;
  const iteration = conditional(and(...others.map(clauseExpr)), step, variable(accumulator, type));
  return items.reduce((before, item, index) => {
    const values = new Map([
      [accumulator, named(accumulator.name, before)],
      [loop.item, item],
      [loop.index, literal(index)],
    ]);
    return substitute(iteration, values);
  }, initial);
}

/** An argmax or argmin: `key(item) > key(best) ? item : best` and its mirror images. */
export function byArgExtreme({ clauses, accumulator, initial, step: given, type }: Fold): Expr | undefined {
  const step = unwrapped(given);
  if (step.kind !== "conditional") return undefined;
  const keepsWhenTrue = isVariable(step.whenTrue, accumulator);
  const [candidate, kept] = keepsWhenTrue ? [step.whenFalse, step.whenTrue] : [step.whenTrue, step.whenFalse];
  const replaces = keepsWhenTrue ? not(unwrapped(step.test)) : unwrapped(step.test);
  const comparison = replaces.kind === "not" ? replaces.operand : replaces;
  const sides = argumentsOf(comparison, "less") ?? argumentsOf(comparison, "lessOrEqual");
  if (!sides || !isVariable(kept, accumulator) || mentions(candidate, accumulator)) return undefined;

  const own = sides.findIndex((side) => mentions(side, accumulator));
  const key = sides[own];
  if (!key || mentions(key, ...variablesOf(clauses))) return undefined;
  if (!isOnly(key.type, "string") && !isOnly(key.type, "integer", "decimal")) return undefined;
  const keyFor = (value: Expr): Expr => substitute(key, new Map([[accumulator, value]]));
  if (!same(keyFor(candidate), operand(sides, 1 - own))) return undefined;

  const wantsLargest = (own === 0) === (replaces === comparison);
  const laterWinsTies = (argumentsOf(comparison, "lessOrEqual") !== undefined) === (replaces === comparison);
  const all = call("concat", list([initial]), collect(clauses, candidate));
  const ordered = wantsLargest === laterWinsTies ? all : call("reverse", all);
  const sorted = call(
    "sortByKey",
    mapped(ordered, (item) => list([keyFor(item), item])),
  );
  return narrowed(call("at", sorted, literal(wantsLargest ? -1 : 0)), tagsOf(type));
}
