// Loops over an array, a Set or a Map that their own body changes, such as a work list.
import ts from "typescript";
import { list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { MAX_ITERATIONS, MAX_STEPS } from "../../../model/ir/limits";
import { isOnly } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { filtered, mapped } from "../../ir/comprehensions";
import { shared } from "../../ir/values";
import { evaluate } from "../expressions";
import { invoke } from "../expressions/functions";
import { nonNullish, readMember } from "../expressions/members";
import { rangeOf } from "../sources";
import { completion, type Flow, fork } from "../state/control-flow";
import { peek } from "../state/heap";
import { firstItem } from "../state/key-order";
import { isData } from "../state/snapshot";
import type { Machine } from "../state/symbolic-machine";
import { Cell, type Value } from "../state/value";
import { limitLoop } from "./conditional-loop";
import { generalLoop } from "./general-loop";
import { cellsBehind, isArray, itemOfList, itemsIn } from "./sequences";

/** A running loop over a Set or a Map. */
export interface Cursor {
  readonly collection: Value;
  /** Holds the keys that it has visited and that are still there. They come before all other keys. */
  readonly visited: Cell;
}

/** Whether a value is a Set or a Map. */
export function isKeyed(m: Machine, value: Value): boolean {
  return isData(m.store, value) && (["set", "map"] as const).some((tag) => isOnly(peek(m, value).type, tag));
}

function keysIn(m: Machine, collection: Value): Expr {
  const data = peek(m, collection);
  const contents = call("contents", data);
  return call("distinct", isOnly(data.type, "map") ? mapped(contents, firstItem, "entry") : contents);
}

/** Must follow each deletion from a Set or a Map, because a key that is added again is visited again. */
export function updateCursors(m: Machine, changed: Value): void {
  const cells = cellsBehind(m, changed);
  for (const { collection, visited } of m.cursors) {
    if (!cellsBehind(m, collection).some((cell) => cells.includes(cell))) continue;
    const keys = shared(keysIn(m, collection));
    m.write(
      visited,
      filtered(peek(m, m.read(visited)), (key) => call("includes", keys, key), "key"),
    );
  }
}

/** `items` lists what the collection has at the time. The loop always ends with a `break`. */
export function loopOverChanging(
  m: Machine,
  site: ts.Node,
  collection: Value,
  items: () => Expr,
  body: (item: Value, index: Expr) => Flow,
): Flow {
  const { cursors } = m;
  const visited = isKeyed(m, collection) ? new Cell(list([]), "visited") : undefined;
  function step(iteration: Expr): Flow {
    const keys = visited && peek(m, m.read(visited));
    const [index, current] = [keys ? shared(call("length", keys)) : iteration, shared(items())];
    const visit = (): Flow => {
      if (visited && keys) m.write(visited, call("concat", keys, list([itemOfList(keysIn(m, collection), index)])));
      return body(itemOfList(current, index), index);
    };
    return fork(m, call("less", index, call("length", current)), visit, () => completion(m, "break"));
  }
  if (visited) m.cursors = [...cursors, { collection, visited }];
  try {
    return generalLoop(
      m,
      ts.isForOfStatement(site)
        ? { site: limitLoop(m, site, "item", rangeOf(site.expression)), limit: MAX_ITERATIONS, step }
        : { site, limit: MAX_STEPS, step },
    );
  } finally {
    m.cursors = cursors;
  }
}

/** Compiles a `for…of` whose body changes its collection. For any other iterable, this only evaluates it. */
export function forOfChanging(m: Machine, node: ts.ForOfStatement, body: (item: Value) => Flow): Flow | Value {
  const { expression } = node;
  const callee =
    ts.isCallExpression(expression) && expression.arguments.length === 0 ? expression.expression : undefined;
  const isView = callee && ts.isPropertyAccessExpression(callee) && /^(keys|values|entries)$/.test(callee.name.text);
  const view = isView && !ts.isOptionalChain(callee) ? callee : undefined;
  const collection = nonNullish(m, evaluate(m, view?.expression ?? expression), view ?? expression);
  const iterable = (): Value =>
    view ? invoke(m, readMember(m, collection, literal(view.name.text), view), [], expression, collection) : collection;
  if (!isArray(m, collection) && !isKeyed(m, collection)) return iterable();
  return loopOverChanging(m, node, collection, () => itemsIn(m, iterable(), expression), body);
}
