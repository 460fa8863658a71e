// Every loop, whether a statement or a method such as `map`, is compiled here.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { collect } from "../../ir/comprehensions";
import { ABSENT, literal, TRUE } from "../../../model/ir/constants";
import { type Expr, isLiteral, itemsOf } from "../../../model/ir/expr";
import { isSameSpan } from "../../../model/span";
import { MAX_UNROLLED } from "../../ir/fold";
import { and } from "../../ir/logic";
import { conditional, shared } from "../../ir/values";
import { DynamicLoop } from "./dynamic-loop";
import { completion, completionsOf, type Flow, fork, resultOf, sequence } from "../state/control-flow";
import { allocate, stored } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { CompileError, refuse } from "../compile-error";
import type { Sequence } from "./sequences";
import { type Content, type TupleItem, type Value } from "../state/value";

export interface Loop {
  readonly over: Sequence;
  readonly site: ts.Node;
  /** The author's names for the item and the index. */
  readonly names?: readonly (string | undefined)[];
}

/** A loop body. A normal completion continues with the next iteration, and any other exits the loop. */
export type LoopBody = (item: Value, index: Expr, isPresent?: Expr) => Flow;

/**
 * Compiles a loop once for a symbolic item. If that fails and the list is a short literal, unrolls the loop instead, so
 * that each iteration has a constant item.
 */
function compileOrUnroll<Result>(
  m: Machine,
  { over: { items }, site }: Loop,
  symbolic: (list: Expr) => Result,
  unroll: (items: readonly TupleItem[]) => Result,
): Result {
  if (!("kind" in items)) return unroll(items);
  const known = itemsOf(items);
  if (!known || known.length > MAX_UNROLLED) return symbolic(items);
  const unrolledItems = known.map((value) => ({ value }));
  if (m.unsolvedLoops.some((span) => isSameSpan(span, m.spanOf(site)))) return unroll(unrolledItems);
  const [undo, firstDiagnostic] = [m.checkpoint(), m.diagnostics.length];
  try {
    const result = symbolic(items);
    if (m.diagnostics.slice(firstDiagnostic).every(({ severity }) => severity === "warning")) return result;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  }
  undo();
  return unroll(unrolledItems);
}

/** Wraps a loop body so that mutating the collection that it iterates over is a compile error. */
function forbidMutation(m: Machine, { cells }: Sequence, body: LoopBody): LoopBody {
  const before = m.store;
  return (...args) => {
    const flow = body(...args);
    if (completionsOf(flow).some(({ store }) => cells.some((cell) => store.get(cell) !== before.get(cell)))) {
      refuse("shared-mutation", "this loop mutates its own collection", "loop over a copy: `[...collection]`");
    }
    return flow;
  };
}

export function runLoop(m: Machine, loop: Loop, given: LoopBody): Flow {
  const body = forbidMutation(m, loop.over, given);
  return compileOrUnroll(
    m,
    loop,
    (items) => new DynamicLoop(m, loop, items, body).flow,
    (items) => unrolled(m, items, body),
  );
}

/** A loop that builds a new array from the `value` of each iteration whose `guard` is true. */
export function gather(m: Machine, loop: Loop, itemFor: (item: Value, index: Expr) => TupleItem): Value {
  function symbolic(items: Expr): Content {
    let [value, guard] = [ABSENT, TRUE];
    const body: LoopBody = (item, index) => {
      const result = itemFor(item, index);
      [value, guard] = [stored(m, result.value), result.guard ?? TRUE];
      return completion(m);
    };
    const dynamic = new DynamicLoop(m, loop, items, forbidMutation(m, loop.over, body));
    resultOf(m, dynamic.flow);
    return dynamic.within(collect, guard, value);
  }

  function unroll(items: readonly TupleItem[]): Content {
    const results: TupleItem[] = [];
    const body: LoopBody = (item, index, isPresent = TRUE) => {
      const { value, guard = TRUE } = itemFor(item, index);
      const kept = and(isPresent, guard);
      if (!isLiteral(kept, false)) results.push({ value, guard: kept.kind === "literal" ? undefined : kept });
      return completion(m);
    };
    resultOf(m, unrolled(m, items, forbidMutation(m, loop.over, body)));
    return { kind: "tuple", items: results };
  }
  return allocate(compileOrUnroll(m, loop, symbolic, unroll));
}

function unrolled(m: Machine, items: readonly TupleItem[], body: LoopBody): Flow {
  let count = literal(0);
  const steps = items.map(({ value, guard }) => {
    const index = count;
    count = shared(call("add", count, conditional(guard ?? TRUE, literal(1), literal(0))));
    return (): Flow =>
      fork(
        m,
        guard ?? TRUE,
        () => body(value, index, guard),
        () => completion(m),
      );
  });
  return sequence(m, steps);
}
