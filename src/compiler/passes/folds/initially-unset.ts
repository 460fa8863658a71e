import { call } from "../../ir/calls";
import { collect, firstOf, over, some, where } from "../../ir/comprehensions";
import { ABSENT, list, literal } from "../../../model/ir/constants";
import { type Expr, newVariable } from "../../../model/ir/expr";
import { is, not } from "../../ir/logic";
import { substitute } from "../../ir/rewrite";
import { mentions, same } from "../../../model/ir/traverse";
import {
  canBe,
  elementOf,
  INTEGER,
  isOnly,
  NULLISH_TAGS,
  optional,
  otherTags,
  tagsOf,
  without,
} from "../../../model/ir/types";
import { conditional, defined, named, narrowed, shared, variable } from "../../ir/values";
import type { Fold } from "../../ir/fold";
import { solve } from "./solve";

/** Solves a fold whose accumulator is undefined or null until an iteration sets it, and then stays set. */
export function byFirstAssignment(whole: Fold): Expr | undefined {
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
    // If there is at least one iteration, counting or collecting from an unset value equals doing so from zero.
    const zero = [literal(0), list([]), literal("")].find(
      (value) =>
        isOnly(type, ...tagsOf(value.type)) && same(substitute(laterStep, new Map([[accumulator, value]])), firstStep),
    );
    if (zero) {
      const total = from(zero);
      return total && conditional(some(whole.clauses), total, empty);
    }

    // Make each iteration a row of its loop variables, so that the rows after the first assignment can be sliced.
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
