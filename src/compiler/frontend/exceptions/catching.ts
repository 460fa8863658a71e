// Catching needs no jump. A block is compiled as if nothing threw, and its throws become a test that chooses between its
// result and the state at the first of them.
import type ts from "typescript";
import { TRUE } from "../../../model/ir/constants";
import { type Expr, operand } from "../../../model/ir/expr";
import { where } from "../../ir/comprehensions";
import { conditional, defined, named } from "../../ir/values";
import { anyHappens, firstValue, unlessStopped } from "../state/execution-order";
import { allocate } from "../state/heap";
import { mergeStores, mergeValues } from "../state/merge";
import type { Machine } from "../state/symbolic-machine";
import { contentIn, isExpr, type Store, type Value } from "../state/value";
import { ThrowRecords } from "./throw-records";
import { isThrow, type Start, startOf, type Throw } from "./thrown";

/** The first throw in a block. Everything but `happens` is meaningless if there is none. */
export interface Caught {
  readonly happens: Expr;
  readonly location: Expr;
  readonly value: Value;
  readonly store: Store;
  /** As in `Thrown`. */
  readonly lastCell: number;
  readonly isNew: boolean;
}

/** Compiles a block, and takes its throws out of the machine's effects. Nothing after a throw has an effect. */
export function catching<Result>(m: Machine, site: ts.Node, block: () => Result): { result: Result; caught?: Caught } {
  const [start, depth, firstEffect] = [startOf(m), m.path.length, m.effects.length];
  const result = m.inTry(start, () => m.guardedBy(where(TRUE), block));
  const effects = m.effects.splice(firstEffect);
  const throws = effects.filter(isThrow);
  m.effects.push(...effects.flatMap((one) => (isThrow(one) ? [] : unlessStopped(one, throws, effects, depth))));

  const happens = anyHappens(throws, depth);
  if (m.facts.outcomeOf(happens) === false) return { result };
  m.catchesFromLoop ||= throws.some((one) => isInLoop(one, depth));
  const cases = groupsOf(throws, depth).map((group) => firstIn(m, start, group, site));
  return { result, caught: { ...cases.reduceRight((later, first) => either(first, later)), happens } };
}

function isInLoop({ path }: Throw, depth: number): boolean {
  return path.slice(depth).some(({ kind }) => kind === "for");
}

/** Whether the value and the store of a throw can be used as they are, outside the block. */
function isDirect(one: Throw, depth: number): boolean {
  return !one.thrown.resolve && !isInLoop(one, depth);
}

/** A direct throw is a group by itself, and the others are grouped with their neighbours. */
function groupsOf(throws: readonly Throw[], depth: number): Throw[][] {
  const groups: Throw[][] = [];
  for (const one of throws) {
    const last = groups.at(-1);
    if (last && !isDirect(one, depth) && !isDirect(operand(last, 0), depth)) last.push(one);
    else groups.push([one]);
  }
  return groups;
}

function firstIn(m: Machine, start: Start, group: readonly Throw[], site: ts.Node): Caught {
  const [first, depth] = [operand(group, 0), m.path.length];
  const happens = anyHappens(group, depth);
  if (isDirect(first, depth)) return { ...first.thrown, happens, location: first.value };
  const records = new ThrowRecords(m, start, group, site);
  const occurrences = group.map((one) => ({ path: one.path, value: records.recordOf(one) }));
  const record = defined(named("thrown", firstValue(occurrences, depth)));
  return { ...records.read(record), happens, lastCell: start.lastCell };
}

function copyIfNew({ value, store, isNew }: Caught): Expr | undefined {
  const content = isNew && value.kind === "ref" ? contentIn(store, value.cell) : undefined;
  return content && isExpr(content) ? content : undefined;
}

function either(first: Caught, later: Caught): Caught {
  const { happens } = first;
  const [a, b] = [first, later].map(copyIfNew);
  return {
    happens,
    isNew: first.isNew && later.isNew,
    location: conditional(happens, first.location, later.location),
    value: a && b ? allocate(conditional(happens, a, b)) : mergeValues(happens, first.value, later.value),
    store: mergeStores(happens, first.store, later.store, Math.min(first.lastCell, later.lastCell)),
    lastCell: Math.max(first.lastCell, later.lastCell),
  };
}
