import { call } from "../../ir/calls";
import { flatCollect } from "../../ir/comprehensions";
import { literal, record } from "../../../model/ir/constants";
import { type Expr, newVariable } from "../../../model/ir/expr";
import { inPlaceOf, substitute } from "../../ir/rewrite";
import { mentions } from "../../../model/ir/traverse";
import { arrayOf, closedFields, elementOf, isOnly } from "../../../model/ir/types";
import { conditional, field, variable } from "../../ir/values";
import { byBest, byDecision, byRadix, byRemoval, byShift, byWritingOut } from "./closed-forms";
import { contributions } from "./contributions";
import { fold, type Fold, opened } from "./fold";
import { byKey } from "./grouping";
import { MONOIDS } from "./monoids";
import { onceSet } from "./once-set";

/** Returns an equivalent expression without a fold, if one is known. Inner folds must already be solved. */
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
    byKey(simple) ??
    byRemoval(simple) ??
    byWritingOut(simple);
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

/** Solves a fold over a Set or Map as a fold over its underlying list. */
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

/** Solves a fold over an object whose fields accumulate independently of each other. */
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
