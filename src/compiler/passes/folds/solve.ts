import { call } from "../../ir/calls";
import { flatCollect } from "../../ir/comprehensions";
import { literal, record } from "../../../model/ir/constants";
import { type Expr, newVariable } from "../../../model/ir/expr";
import { inPlaceOf, substitute } from "../../ir/rewrite";
import { mentions } from "../../../model/ir/traverse";
import { arrayOf, closedFields, elementOf, isOnly } from "../../../model/ir/types";
import { conditional, field, variable } from "../../ir/values";
import { byArgExtreme, byLastAssignment, byRadix, byRemoval, byShift, byUnrolling } from "./closed-forms";
import { contributions } from "./contributions";
import { fold, type Fold, unwrapped } from "../../ir/fold";
import { byKey } from "./group-by-key";
import { MONOIDS } from "./monoids";
import { byFirstAssignment } from "./initially-unset";

/** Returns an equivalent expression without a fold, if one is known. Inner folds must already be solved. */
export function solve(given: Fold): Expr | undefined {
  const simple = fold(given);
  if (simple.kind !== "fold") return simple;
  const solution =
    byMonoid(simple) ??
    byLastAssignment(simple) ??
    byContents(simple) ??
    byRadix(simple) ??
    byShift(simple) ??
    byArgExtreme(simple) ??
    byField(simple) ??
    byFirstAssignment(simple) ??
    byKey(simple) ??
    byRemoval(simple) ??
    byUnrolling(simple);
  return solution && inPlaceOf(given, solution);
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
      const value = unwrapped(object);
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
