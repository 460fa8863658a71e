// Every loop, whether a statement or a method such as `map`, is compiled here.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { collect } from "../../ir/comprehensions";
import { ABSENT, literal, TRUE } from "../../../model/ir/constants";
import { type Expr, isLiteral, itemsOf } from "../../../model/ir/expr";
import { MAX_WRITTEN_OUT } from "../../passes/folds/fold";
import { and } from "../../ir/logic";
import { conditional, shared } from "../../ir/values";
import { DynamicLoop } from "./dynamic-loop";
import { ending, endingsOf, type Flow, fork, resultOf, sequence } from "../state/flow";
import { allocate, stored } from "../state/heap";
import type { Machine } from "../state/machine";
import { Refusal, refuse } from "../refusal";
import type { Sequence } from "./sequences";
import { type Content, type TupleItem, type Value } from "../state/value";

export interface Loop {
  readonly over: Sequence;
  readonly site: ts.Node;
  /** The author's names for the item and the index. */
  readonly names?: readonly (string | undefined)[];
}

/** A loop body. A normal completion continues with the next iteration, and any other exits the loop. */
export type Round = (item: Value, index: Expr, isThere?: Expr) => Flow;

/**
 * Compiles a loop once for a symbolic item. If that fails and the list is a short literal, unrolls the loop instead, so
 * that each iteration has a constant item.
 */
function eitherWay<Result>(
  m: Machine,
  { items }: Sequence,
  forAny: (list: Expr) => Result,
  forEach: (items: readonly TupleItem[]) => Result,
): Result {
  if (!("kind" in items)) return forEach(items);
  const known = itemsOf(items);
  if (!known || known.length > MAX_WRITTEN_OUT) return forAny(items);
  const [undo, firstDiagnostic] = [m.checkpoint(), m.diagnostics.length];
  try {
    const result = forAny(items);
    if (m.diagnostics.slice(firstDiagnostic).every(({ severity }) => severity === "warning")) return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  undo();
  return forEach(known.map((value) => ({ value })));
}

/** Wraps a loop body so that mutating the collection that it iterates over is a compile error. */
function guarding(m: Machine, { cells }: Sequence, round: Round): Round {
  const before = m.store;
  return (...args) => {
    const flow = round(...args);
    if (endingsOf(flow).some(({ store }) => cells.some((cell) => store.get(cell) !== before.get(cell)))) {
      refuse(
        "shared-mutation",
        "this loop mutates the collection that it iterates over",
        "loop over a copy: `[...collection]`",
      );
    }
    return flow;
  };
}

export function runLoop(m: Machine, loop: Loop, written: Round): Flow {
  const round = guarding(m, loop.over, written);
  return eitherWay(
    m,
    loop.over,
    (items) => new DynamicLoop(m, loop, items, round).flow,
    (items) => unrolled(m, items, round),
  );
}

/** A loop that builds a new array from the `value` of each iteration whose `guard` is true. */
export function gather(m: Machine, loop: Loop, itemFor: (item: Value, index: Expr) => TupleItem): Value {
  function forAny(items: Expr): Content {
    let [value, guard] = [ABSENT, TRUE];
    const round: Round = (item, index) => {
      const result = itemFor(item, index);
      [value, guard] = [stored(m, result.value), result.guard ?? TRUE];
      return ending(m);
    };
    const dynamic = new DynamicLoop(m, loop, items, guarding(m, loop.over, round));
    resultOf(m, dynamic.flow);
    return dynamic.within(collect, guard, value);
  }

  function forEach(items: readonly TupleItem[]): Content {
    const results: TupleItem[] = [];
    const round: Round = (item, index, isThere = TRUE) => {
      const { value, guard = TRUE } = itemFor(item, index);
      const kept = and(isThere, guard);
      if (!isLiteral(kept, false)) results.push({ value, guard: kept.kind === "literal" ? undefined : kept });
      return ending(m);
    };
    resultOf(m, unrolled(m, items, guarding(m, loop.over, round)));
    return { kind: "tuple", items: results };
  }
  return allocate(eitherWay(m, loop.over, forAny, forEach));
}

function unrolled(m: Machine, items: readonly TupleItem[], round: Round): Flow {
  let count = literal(0);
  const steps = items.map(({ value, guard }) => {
    const index = count;
    count = shared(call("add", count, conditional(guard ?? TRUE, literal(1), literal(0))));
    return (): Flow =>
      fork(
        m,
        guard ?? TRUE,
        () => round(value, index, guard),
        () => ending(m),
      );
  });
  return sequence(m, steps);
}
