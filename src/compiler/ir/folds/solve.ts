import { call } from "../calls";
import { collect, firstOf, flatCollect, mapped, over, some, where } from "../comprehensions";
import { ABSENT, FALSE, list, literal, record, TRUE } from "../constants";
import { argumentsOf, type Expr, isLiteral, newVariable, numberLiteralOf, operand, unnamed } from "../expr";
import { inlined } from "../functions";
import { and, is, not, or } from "../logic";
import { inPlaceOf, substitute } from "../rewrite";
import { mentions, same, variablesOf } from "../traverse";
import {
  arrayOf,
  canBe,
  closedFields,
  elementOf,
  INTEGER,
  isOnly,
  NULLISH_TAGS,
  optional,
  otherTags,
  tagsOf,
  without,
} from "../types";
import { conditional, defined, field, named, narrowed, otherwise, shared, variable } from "../values";
import { contributions } from "./contributions";
import { fold, type Fold, isVariable } from "./fold";
import { byKey } from "./grouping";
import { MONOIDS } from "./monoids";

/** An expression without a fold that has the same value, where one is known. Inner folds are already solved. */
export function solve(written: Fold): Expr | undefined {
  const simple = fold(written);
  if (simple.kind !== "fold") return simple;
  const solution =
    byMonoid(simple) ??
    byDecision(simple) ??
    byContents(simple) ??
    byRadix(simple) ??
    byShift(simple) ??
    byBest(simple) ??
    byField(simple) ??
    onceSet(simple) ??
    byKey(simple);
  return solution && inPlaceOf(written, solution);
}

function byMonoid({ clauses, accumulator, initial, step }: Fold): Expr | undefined {
  for (const monoid of MONOIDS) {
    const added = contributions(monoid, step, accumulator);
    const total = added && monoid.total(initial, flatCollect(clauses, added));
    if (total) return total;
  }
  return undefined;
}

function opened(expr: Expr): Expr {
  const value = unnamed(expr);
  return value.kind === "apply" ? opened(inlined(value)) : value;
}

/** A boolean that no round turns over: the last round that does not just pass it on decides. */
function byDecision({ clauses, accumulator, initial, step, type }: Fold): Expr | undefined {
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
function byRadix({ clauses, accumulator, initial, step }: Fold): Expr | undefined {
  const other = (pair: readonly Expr[]): Expr | undefined => pair.find((part) => !mentions(part, accumulator));
  const terms = argumentsOf(opened(step), "add") ?? [];
  const factors = terms.flatMap((term) => (mentions(term, accumulator) ? (argumentsOf(term, "multiply") ?? []) : []));
  const [digit, radix] = [other(terms), other(factors)];
  if (!digit || !radix || !factors.some((factor) => isVariable(factor, accumulator))) return undefined;
  if (mentions(radix, ...variablesOf(clauses)) || !isOnly(radix.type, "integer")) return undefined;

  const digits = call("reverse", call("concat", list([initial]), collect(clauses, digit)));
  return call(
    "sum",
    mapped(digits, (item, place) => call("multiply", item, call("wholePower", radix, place)), "digit"),
  );
}

/** `(value << bits) + digit`. A round's digit is shifted out after a few more, so only the last few are written out. */
function byShift({ clauses, accumulator, initial, step: written }: Fold): Expr | undefined {
  const step = opened(written);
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

/** A Set or a Map, as the list behind it. */
function byContents(whole: Fold): Expr | undefined {
  const wrapper = isOnly(whole.type, "set") ? "asSet" : isOnly(whole.type, "map") ? "asMap" : undefined;
  if (!wrapper) return undefined;
  const [accumulator, type] = [newVariable(whole.accumulator.name), arrayOf(elementOf(whole.type))];
  const step = call(
    "contents",
    substitute(whole.step, new Map([[whole.accumulator, call(wrapper, variable(accumulator, type))]])),
  );
  const contents = solve({ ...whole, accumulator, initial: call("contents", whole.initial), step, type });
  return contents && call(wrapper, contents);
}

/** `key(item) > key(best) ? item : best`, and its mirror images. */
function byBest({ clauses, accumulator, initial, step: written, type }: Fold): Expr | undefined {
  const step = opened(written);
  if (step.kind !== "conditional") return undefined;
  const keepsWhenTrue = isVariable(step.whenTrue, accumulator);
  const [candidate, kept] = keepsWhenTrue ? [step.whenFalse, step.whenTrue] : [step.whenTrue, step.whenFalse];
  const replaces = keepsWhenTrue ? not(opened(step.test)) : opened(step.test);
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

/** An object whose fields each accumulate by themselves. */
function byField(whole: Fold): Expr | undefined {
  const fields = [...(closedFields(whole.type) ?? [])].map(([key, type]) => ({
    key,
    type,
    accumulator: newVariable(key),
  }));
  if (fields.length === 0) return undefined;
  const apart = record(fields.map(({ key, type, accumulator }) => [key, variable(accumulator, type)]));
  const step = substitute(whole.step, new Map([[whole.accumulator, apart]]));

  const solved: [string, Expr][] = [];
  for (const { key, type, accumulator } of fields) {
    const read = (object: Expr): Expr => {
      const value = opened(object);
      if (value.kind !== "conditional") return field(value, literal(key), type);
      return conditional(value.test, read(value.whenTrue), read(value.whenFalse));
    };
    const own = read(step);
    const others = fields.flatMap((other) => (other.key === key ? [] : [other.accumulator]));
    const initial = field(whole.initial, literal(key), type);
    const value = mentions(own, ...others) ? undefined : solve({ ...whole, accumulator, initial, step: own, type });
    if (!value) return undefined;
    solved.push([key, value]);
  }
  return record(solved);
}

/** An accumulator that is undefined or null until some round sets it, and stays set. */
function onceSet(whole: Fold): Expr | undefined {
  const [emptyTag, otherEmptyTag] = NULLISH_TAGS.filter((tag) => canBe(whole.type, tag));
  if (!emptyTag || otherEmptyTag) return undefined;
  const empty = emptyTag === "null" ? literal(null) : ABSENT;
  const [accumulator, type] = [newVariable(whole.accumulator.name), without(whole.type, emptyTag)];
  const isSet = (value: Expr): Expr => not(is(value, emptyTag));
  const asSet = (value: Expr): Expr => narrowed(value, otherTags([emptyTag]));
  const firstStep = substitute(whole.step, new Map([[whole.accumulator, empty]]));
  const laterStep = substitute(whole.step, new Map([[whole.accumulator, variable(accumulator, type)]]));
  if (canBe(laterStep.type, emptyTag)) return undefined;

  const from = (initial: Expr, { clauses, step } = { clauses: whole.clauses, step: laterStep }): Expr | undefined =>
    solve({ ...whole, clauses, accumulator, initial, step, type });
  const start = shared(whole.initial);
  const continued = isOnly(start.type, emptyTag) ? empty : from(asSet(start));
  const begun = canBe(start.type, emptyTag) ? fromEmpty() : empty;
  return continued && begun && conditional(isSet(start), continued, begun);

  function fromEmpty(): Expr | undefined {
    // Counting or collecting from nothing is the same as doing so from zero, once there is a round.
    const zero = [literal(0), list([]), literal("")].find(
      (value) =>
        isOnly(type, ...tagsOf(value.type)) && same(substitute(laterStep, new Map([[accumulator, value]])), firstStep),
    );
    if (zero) {
      const total = from(zero);
      return total && conditional(some(whole.clauses), total, empty);
    }

    // Each round as a row of its loop variables, so that the rounds after the first setting one can be sliced off.
    const loops = whole.clauses.filter((clause) => clause.kind === "for");
    const columns = loops
      .flatMap(({ item, index, source }) => [
        { bound: item, value: variable(item, optional(elementOf(source.type))) },
        { bound: index, value: variable(index, INTEGER) },
      ])
      .filter(({ bound }) => mentions(whole.step, bound));
    const rows = named("rounds", collect(whole.clauses, list(columns.map(({ value }) => value))));
    const inRow = (expr: Expr, row: Expr): Expr =>
      substitute(expr, new Map(columns.map(({ bound }, at) => [bound, call("item", row, literal(at))])));

    const search = over(rows, "round");
    const setting = [search.clause, where(isSet(inRow(firstStep, search.item)))];
    const first = named("first", firstOf(setting, list([search.index, asSet(inRow(firstStep, search.item))])));
    const later = over(call("slice", rows, call("add", call("item", defined(first), literal(0)), literal(1))), "round");
    const total = from(call("item", defined(first), literal(1)), {
      clauses: [later.clause],
      step: inRow(laterStep, later.item),
    });
    return total && conditional(is(first, "undefined"), empty, total);
  }
}
