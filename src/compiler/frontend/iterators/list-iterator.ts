// An iterator whose items are all known in advance, such as `map.keys()` when it is kept in a variable.
import type ts from "typescript";
import { ABSENT, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { call } from "../../ir/calls";
import { equals, is, not } from "../../ir/logic";
import { conditional, shared } from "../../ir/values";
import { refuse, refuseUnless } from "../compile-error";
import { runLoop } from "../loops";
import { cellsBehind, itemOfList, itemsIn } from "../loops/sequences";
import { completion, completionsOf, type Flow, mapCompletions, resumed, sequence } from "../state/control-flow";
import { contentOf, peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { Cell, contentIn, type Native, type Store, type Value } from "../state/value";
import { type Iterate, iteratorResult, newIterator, pulled } from ".";
import { mergeValues } from "../state/merge";

export interface ListSource {
  readonly items: Expr;
  /** The items are right only as long as these cells keep the contents that they have now. */
  readonly cells: Iterable<Cell>;
  /** For a generator, what happens after its last item. Leaving a loop over a generator also closes it. */
  readonly end?: () => Value;
}

/** An iterator over the items of an array, a string, a Set or a Map. */
export function collectionIterator(m: Machine, collection: Value, items: Expr): Native {
  return listIterator(m, { items, cells: cellsBehind(m, collection) });
}

/** The `[Symbol.iterator]` of a value that has none of its own. */
export function builtinIteratorMethod(m: Machine, value: Value): Value {
  const method: Native = {
    kind: "native",
    name: "[Symbol.iterator]",
    call: (_, site) => collectionIterator(m, value, itemsIn(m, value, site)),
  };
  return m.each(value, (one) => {
    if (contentOf(m, one).kind === "struct") return ABSENT;
    return mergeValues(is(peek(m, one), "array", "set", "map", "string"), method, ABSENT);
  });
}

export function changedCells(cells: Iterable<Cell>, before: Store, after: Store): Cell[] {
  return [...cells].filter((cell) => contentIn(before, cell) !== contentIn(after, cell));
}

export function refuseChanges(cells: Iterable<Cell>, before: Store, after: Store): void {
  if (changedCells(cells, before, after).length > 0)
    refuse(
      "shared-mutation",
      "what this iterator reads changes while it is in use",
      "spread it into an array first: `[...iterator]`",
    );
}

export function listIterator(m: Machine, source: ListSource): Native {
  const [items, before, position] = [shared(source.items), m.store, new Cell(literal(0), "position")];
  const length = call("length", items);
  const following = (index: Expr): Expr => call("add", index, literal(1));
  const current = (): Expr => {
    refuseChanges(source.cells, before, m.store);
    return shared(peek(m, m.read(position)));
  };
  const endIf = (test: Expr): Value => m.branch(test, source.end ?? ((): Value => ABSENT), () => ABSENT);

  function next(): Value {
    const index = current();
    m.write(position, following(index));
    const hasItem = call("less", index, length);
    const last = endIf(equals(index, length));
    return iteratorResult(
      source.end ? conditional(hasItem, itemOfList(items, index), peek(m, last)) : call("item", items, index),
      not(hasItem),
    );
  }

  function inOrder(visit: (item: Value) => Flow, site: ts.Node): Flow {
    const start = current();
    const body = (item: Value, index: Expr): Flow => {
      current();
      const after = source.end ? following(length) : following(call("add", start, index));
      m.write(position, after);
      const flow = visit(item);
      if (completionsOf(flow).some(({ store }) => contentIn(store, position) !== after))
        refuseUnless(
          { remedies: [["conditional loop", site]] },
          "shared-mutation",
          "this loop advances its own iterator",
        );
      return flow;
    };
    const flow = runLoop(m, { over: { items: call("slice", items, start), cells: [] }, site }, body);
    return sequence(m, [
      (): Flow => flow,
      (): Flow => {
        m.write(position, following(length));
        const value = endIf(call("lessOrEqual", start, length));
        return completion(m, "break", value, FINISHED);
      },
    ]);
  }

  const run: Iterate = (consumer, site) => {
    const visit = (item: Value): Flow => consumer.visit(item);
    if (!m.fallbacks.has("conditional loop", site))
      return resumed(inOrder(visit, site), ({ label }) => label === FINISHED);
    const flow = pulled(m, next, consumer, site);
    if (!source.end) return flow;
    return mapCompletions(flow, (end) => ({ ...end, store: new Map(end.store).set(position, following(length)) }));
  };
  return newIterator([items, { kind: "ref", cell: position }], run, next);
}

/** Carries an iterator's last value past `sequence`. No label in the source can have this name. */
const FINISHED = "the iterator has finished";
