// Every loop, whether a statement or a method such as `map`, is compiled here.
import ts from "typescript";
import { call } from "../../ir/calls";
import { collect } from "../../ir/comprehensions";
import { ABSENT, list, literal, TRUE } from "../../../model/ir/constants";
import { type Expr, isLiteral, itemsOf } from "../../../model/ir/expr";
import { MAX_UNROLLED } from "../../ir/fold";
import { and } from "../../ir/logic";
import { conditional, otherwise, shared } from "../../ir/values";
import { MAX_STEPS } from "../../../model/ir/limits";
import { DynamicLoop } from "./dynamic-loop";
import { generalLoop } from "./general-loop";
import { completion, completionsOf, type Flow, fork, resultOf, resumed, sequence } from "../state/control-flow";
import { allocate, peek, stored } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { CompileError, refuseUnless } from "../compile-error";
import { itemOfList, type Sequence } from "./sequences";
import { Cell, type Content, type TupleItem, type Value } from "../state/value";
import type { Remedy } from "../fallbacks";

export interface Loop {
  readonly over: Sequence;
  readonly site: ts.Node;
  /** The author's names for the item and the index. */
  readonly names?: readonly (string | undefined)[];
}

/** A loop body. A normal completion continues with the next iteration, and any other exits the loop. */
export type LoopBody = (item: Value, index: Expr, isPresent?: Expr) => Flow;

/** The ways to compile a loop: as a comprehension, once for each item, or step by step. */
interface Lowerings<Result> {
  readonly symbolic: (list: Expr) => Result;
  readonly unroll: (items: readonly TupleItem[]) => Result;
  readonly general: (list: Expr) => Result;
}

/** Takes the first way that works. Only a short literal is unrolled, so that each iteration has a constant item. */
function lowered<Result>(m: Machine, { over: { items }, site }: Loop, ways: Lowerings<Result>): Result {
  if (!("kind" in items)) return ways.unroll(items);
  const isGeneral = m.fallbacks.has("step by step", site);
  const whole = (): Result => (isGeneral ? ways.general(items) : ways.symbolic(items));
  const known = itemsOf(m.unrollsLoops ? m.narrow(items) : items);
  if (!known || (known.length > MAX_UNROLLED && !m.isLoading)) return whole();
  const unroll = (): Result => ways.unroll(known.map((value) => ({ value })));
  const [first, second] = isGeneral || m.unrollsLoops ? [unroll, whole] : [whole, unroll];
  const [undo, firstDiagnostic] = [m.checkpoint(), m.diagnostics.length];
  try {
    const result = first();
    if (!m.hasErrorsSince(firstDiagnostic)) return result;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  }
  undo();
  return second();
}

/** Wraps a loop body so that it cannot mutate the collection that it iterates over. */
function forbidMutation(m: Machine, { over, site }: Loop, body: LoopBody): LoopBody {
  const before = m.store;
  return (...args) => {
    const flow = body(...args);
    if (completionsOf(flow).some(({ store }) => over.cells.some((cell) => store.get(cell) !== before.get(cell)))) {
      const remedy: Remedy = [ts.isForOfStatement(site) ? "conditional loop" : "step by step", site];
      refuseUnless({ remedies: [remedy] }, "shared-mutation", "this loop mutates its own collection");
    }
    return flow;
  };
}

export function runLoop(m: Machine, loop: Loop, given: LoopBody): Flow {
  const body = forbidMutation(m, loop, given);
  return lowered(m, loop, {
    symbolic: (items) => new DynamicLoop(m, loop, items, body).flow,
    unroll: (items) => unrolled(m, items, body),
    general: (items) => stepByStep(m, loop, items, given),
  });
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
    const dynamic = new DynamicLoop(m, loop, items, forbidMutation(m, loop, body));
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
    resultOf(m, unrolled(m, items, forbidMutation(m, loop, body)));
    return { kind: "tuple", items: results };
  }

  function general(items: Expr): Content {
    const results = new Cell(list([]), "results");
    const body: LoopBody = (item, index) => {
      const { value, guard = TRUE } = itemFor(item, index);
      m.write(
        results,
        call("concat", peek(m, m.read(results)), conditional(guard, list([stored(m, value)]), list([]))),
      );
      return completion(m);
    };
    resultOf(m, stepByStep(m, loop, items, body));
    return m.read(results);
  }
  return allocate(lowered(m, loop, { symbolic, unroll, general }));
}

/** No label in the source can have this name. */
const EXHAUSTED = "no more items";

/** A loop over a list in which each iteration may need the result of the one before. */
function stepByStep(m: Machine, loop: Loop, source: Expr, given: LoopBody): Flow {
  const { site, over } = loop;
  const reread = over.reread?.first === source ? over.reread.current : undefined;
  const body = reread ? given : forbidMutation(m, loop, given);
  const items = shared(otherwise(source, list([])));
  const step = (index: Expr): Flow => {
    // An array method visits no more items than there were at first, but sees changes to them.
    const current = reread?.() ?? items;
    return fork(
      m,
      and(...[items, current].map((all) => call("less", index, call("length", all)))),
      () => body(itemOfList(current, index), index),
      () => completion(m, "break", ABSENT, EXHAUSTED),
    );
  };
  return resumed(
    generalLoop(m, { site, limit: MAX_STEPS, step, operands: [items] }),
    ({ label }) => label === EXHAUSTED,
  );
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
