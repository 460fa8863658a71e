// The accumulator patterns that become an aggregate over a list: sums, extremes, flags, appends and so on.
import { call, isNonEmpty } from "../../ir/calls";
import { filtered, some } from "../../ir/comprehensions";
import { constantOf, list, literal } from "../../../model/ir/constants";
import { argumentsOf, type Expr, isLiteral, itemsOf, operand, type Variable } from "../../../model/ir/expr";
import { and, is, not, or } from "../../ir/logic";
import { mentions, same } from "../../../model/ir/traverse";
import { canBe, canBeFraction, elementOf, isOnly, NUMBER_TAGS, otherTags, tagsOf } from "../../../model/ir/types";
import { conditional, narrowed, shared } from "../../ir/values";
import type { Monoid } from "./contributions";

type Parts = ReturnType<Monoid["split"]>;

/** Splits the operands of a commutative operation into the one with the accumulator and the rest. */
function aroundAccumulator(operands: readonly Expr[] | undefined, accumulator: Variable): Parts {
  const before = operands?.find((part) => mentions(part, accumulator));
  return operands && before && { before, added: list(operands.toSpliced(operands.indexOf(before), 1)) };
}

const sum: Monoid = {
  split(step, accumulator) {
    const [before, taken] = argumentsOf(step, "subtract") ?? [];
    if (before && taken) return { before, added: list([call("subtract", literal(0), taken)]) };
    return aroundAccumulator(argumentsOf(step, "add"), accumulator) ?? afterFirstTerm(step);
  },
  total(initial, added) {
    const isAssociative = !canBeFraction(initial.type) && !canBeFraction(elementOf(added.type));
    return isAssociative || isLiteral(initial, 0)
      ? call("add", initial, call("sum", added))
      : call("sum", call("concat", list([initial]), added));
  },
};

/** Splits the sum that an inner loop became, whose first term is the accumulator. */
function afterFirstTerm(step: Expr): Parts {
  const [terms] = argumentsOf(step, "sum") ?? [];
  const [head, ...tail] = (terms && argumentsOf(terms, "concat")) ?? [terms];
  const [before, ...others] = (head && itemsOf(head)) ?? [];
  return before && { before, added: call("concat", list(others), ...tail.filter((part) => part !== undefined)) };
}

const product: Monoid = {
  split: (step, accumulator) => aroundAccumulator(argumentsOf(step, "multiply"), accumulator),
  total: (initial, added) =>
    isOnly(elementOf(added.type), "integer") && !canBeFraction(initial.type)
      ? call("multiply", initial, call("product", added))
      : undefined,
};

function extreme(primitive: "min" | "max"): Monoid {
  return {
    split(step, accumulator): { before: Expr | undefined; added: Expr } | undefined {
      const [items] = argumentsOf(step, primitive) ?? [];
      const parts = items && (argumentsOf(items, "concat") ?? [items]);
      const holder = parts?.find((part) => mentions(part, accumulator));
      const split = holder && aroundAccumulator(itemsOf(holder), accumulator);
      if (!parts || !split) return undefined;
      return { before: split.before, added: call("concat", split.added, ...parts.filter((part) => part !== holder)) };
    },
    guarded(test, change, before): Expr | undefined {
      const isNegated = test.kind === "not";
      const comparison = isNegated ? test.operand : test;
      const sides = argumentsOf(comparison, "less") ?? argumentsOf(comparison, "lessOrEqual");
      if (!sides || !isOnly(change.type, ...NUMBER_TAGS)) return undefined;
      // If NaN is possible, "not less" does not imply "greater or equal".
      if (isNegated && sides.some(({ type }) => canBe(type, "nan"))) return undefined;
      const own = (primitive === "max") === isNegated ? 1 : 0;
      // Take the candidate from the test, because the assigned copy assumes that the test, now dropped, passed.
      const candidate = operand(sides, 1 - own);
      if (!same(operand(sides, own), before) || !same(candidate, change)) return undefined;
      return conditional(is(candidate, "nan"), list([]), list([narrowed(candidate, otherTags(["nan"]))]));
    },
    total: (initial, added) => call(primitive, call("concat", list([initial]), added)),
  };
}

/** Appending or prepending to a string or an array. */
function growing(primitive: "joinTexts" | "concat", end: "start" | "end"): Monoid {
  return {
    split(step, accumulator): { before: Expr; added: Expr } | undefined {
      const parts = argumentsOf(step, primitive);
      const before = parts?.at(end === "end" ? 0 : -1);
      if (!parts || !before || !mentions(before, accumulator)) return undefined;
      const rest = call(primitive, ...(end === "end" ? parts.slice(1) : parts.slice(0, -1)));
      return { before, added: primitive === "joinTexts" ? list([rest]) : end === "end" ? rest : call("reverse", rest) };
    },
    total(initial, added): Expr {
      const ordered = end === "end" ? added : call("reverse", added);
      const grown = primitive === "joinTexts" ? call("join", ordered, literal("")) : ordered;
      return end === "end" ? call(primitive, initial, grown) : call(primitive, grown, initial);
    },
  };
}

/** `if (!seen.includes(x)) seen.push(x)`. */
const appendingOnce: Monoid = {
  split: () => undefined,
  guarded(test, change, before) {
    const [searched, sought] = (test.kind === "not" && argumentsOf(test.operand, "includes")) || [];
    if (!searched || !sought || !same(searched, before)) return undefined;
    return same(change, call("concat", before, list([sought]))) ? list([sought]) : undefined;
  },
  total(initial, added) {
    const start = shared(initial);
    return call(
      "concat",
      start,
      filtered(call("distinct", added), (item) => not(call("includes", start, item))),
    );
  },
};

function flag(kind: "and" | "or"): Monoid {
  return {
    split(step, accumulator): { before: Expr | undefined; added: Expr } | undefined {
      if (step.kind !== kind) return undefined;
      const { operands } = step;
      const at = operands.findIndex((part) => mentions(part, accumulator));
      const others = (kind === "or" ? or : and)(...operands.toSpliced(at, 1));
      const decides = kind === "or" ? others : not(others);
      return at < 0 ? undefined : { before: operands[at], added: conditional(decides, list([literal(1)]), list([])) };
    },
    total: (initial, added) => (kind === "or" ? or(initial, isNonEmpty(added)) : and(initial, not(isNonEmpty(added)))),
  };
}

/** Plain assignment, where the last assigned value is the result. */
const overwriting: Monoid = {
  split: (step) => ({ added: list([step]) }),
  total(initial, added) {
    if (added.kind === "collect" && constantOf(added.item))
      return conditional(some(added.clauses), added.item, initial);
    const all = call("concat", list([initial]), added);
    return narrowed(call("at", all, literal(-1)), tagsOf(elementOf(all.type)));
  },
};

export const MONOIDS: readonly Monoid[] = [
  overwriting,
  sum,
  growing("concat", "end"),
  growing("joinTexts", "end"),
  flag("or"),
  flag("and"),
  extreme("max"),
  extreme("min"),
  appendingOnce,
  product,
  growing("concat", "start"),
  growing("joinTexts", "start"),
];
