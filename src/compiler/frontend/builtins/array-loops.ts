// The array methods that call a function for each item.
import { call } from "../../ir/calls";
import { flatCollect, over } from "../../ir/comprehensions";
import { ABSENT, FALSE, list, literal, TRUE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { not } from "../../ir/logic";
import { elementOf, otherTags, tagsOf } from "../../../model/ir/types";
import { narrowed, shared } from "../../ir/values";
import { byTag } from "../expressions/conversions";
import { refuseTypedArray, withoutHoles } from "../state/array-layouts";
import { completion, type Flow, fork, isNormal, mapCompletions, resultOf } from "../state/control-flow";
import { parameterNames } from "../expressions/functions";
import { allocate, copyOf, truthOf } from "../state/heap";
import { gather, type Loop, runLoop } from "../loops";
import type { Machine } from "../state/symbolic-machine";
import { refuse } from "../compile-error";
import { Cell, isExpr, type Value } from "../state/value";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { isKeyed, loopOverChanging } from "../loops/changing-collection";
import { itemsIn } from "../loops/sequences";

function visit(use: BuiltinUse, item: Value, index: Expr): Value {
  return use.visit(item, index, use.receiver);
}

/** Narrows an item on the assumption that it passed a test. */
function narrowedBy(m: Machine, item: Value, test: Expr): Value {
  return isExpr(item) ? m.facts.assuming(test).narrow(item) : item;
}

/** The loop's items as a list, for a method that reorders or slices them. */
function listIn({ over: { items } }: Loop): Expr {
  return "kind" in items ? shared(items) : refuse("not-data", "this method needs an array of data");
}

function backward(loop: Loop): Loop {
  return { ...loop, over: { ...loop.over, items: call("reverse", listIn(loop)) } };
}

/** The index of the item that an iteration of the `backward` loop visits. */
function fromEnd(loop: Loop, iteration: Expr): Expr {
  return call("subtract", call("subtract", call("length", listIn(loop)), literal(1)), iteration);
}

/** Calls the callback until it returns `sought`. The result is `found` for that item, or else `notFound`. */
function search(
  use: BuiltinUse,
  sought: boolean,
  found: (item: Value, index: Expr) => Value,
  notFound: Expr,
  isBackward = false,
): Value {
  const { m } = use;
  const forward = use.loop();
  const loop = isBackward ? backward(forward) : forward;
  const flow = runLoop(m, loop, (item, iteration) => {
    const index = isBackward ? fromEnd(forward, iteration) : iteration;
    const test = truthOf(m, visit(use, item, index));
    return fork(
      m,
      sought ? test : not(test),
      () => completion(m, "return", found(m.narrow(item), index)),
      () => completion(m),
    );
  });
  return resultOf(
    m,
    mapCompletions(flow, (end) => (isNormal(end) ? { ...end, how: "return", value: notFound } : end)),
  );
}

function findMethod(name: string, gives: "item" | "index", isBackward: boolean): Builtin {
  return {
    samples: [`words.${name}((word, i) => word.includes(t) && i !== n)`],
    lower: (use) =>
      search(
        use,
        true,
        (item, index) => (gives === "item" ? item : index),
        gives === "item" ? ABSENT : literal(-1),
        isBackward,
      ),
  };
}

/** One level of `flat`. */
export function flattenOnce(m: Machine, items: Expr): Expr {
  const { clause, item } = over(items);
  refuseTypedArray(m, item);
  const isPointer = m.regions.cellsOf(item.type).length > 0;
  return flatCollect(
    [clause],
    byTag(m.regions.load(item), [
      [["array"], (inner): Expr => withoutHoles(m, item, inner)],
      [otherTags(["array"]), (single): Expr => list([isPointer ? m.regions.withoutArrays(item) : single])],
    ]),
  );
}

export function forEach(use: BuiltinUse, argumentsFor: (item: Value, index: Expr) => Value[]): Value {
  const { m } = use;
  const body = (item: Value, index: Expr): Flow => {
    use.visit(...argumentsFor(item, index), use.receiver);
    return completion(m);
  };
  const { receiver, site } = use;
  if (!m.fallbacks.has("step by step", site) || !isKeyed(m, receiver)) return resultOf(m, runLoop(m, use.loop(), body));
  const items = (): Expr => itemsIn(m, receiver, site);
  return resultOf(m, loopOverChanging(m, site, receiver, items, body));
}

function reduce(use: BuiltinUse, isBackward: boolean): Value {
  const { m } = use;
  const forward = use.loop(1);
  let loop = isBackward ? backward(forward) : forward;
  let initial = use.value(1);
  if (!use.has(1)) {
    const items = listIn(loop);
    m.failIf(not(call("less", literal(0), call("length", items))), use.site);
    initial = narrowed(call("item", items, literal(0)), tagsOf(elementOf(items.type)));
    loop = { ...loop, over: { ...loop.over, items: call("slice", items, literal(1)) } };
  }
  const accumulator = new Cell(initial, parameterNames(use.value(0))[0]);
  const flow = runLoop(m, loop, (item, index) => {
    const visited = use.has(1) ? index : call("add", index, literal(1));
    const position = isBackward ? fromEnd(forward, visited) : visited;
    m.write(accumulator, use.callback(0, m.read(accumulator) as Value, item, position, use.receiver));
    return completion(m);
  });
  resultOf(m, flow);
  return m.read(accumulator) as Value;
}

export const ARRAY_LOOP_METHODS: Builtins = {
  map: {
    samples: ["words.map((word, i) => `${i}:${word}`)", "words.map(Number)"],
    lower: (use) => gather(use.m, use.loop(), (item, index) => ({ value: visit(use, item, index) })),
  },
  filter: {
    samples: ["words.filter((word, i) => word !== t && i !== n)", "words.filter(Boolean)"],
    lower: (use) =>
      gather(use.m, use.loop(), (item, index) => {
        const guard = truthOf(use.m, visit(use, item, index));
        return { guard, value: narrowedBy(use.m, item, guard) };
      }),
  },
  flatMap: {
    samples: [
      'words.flatMap((word) => word.split("-"))',
      "counts.flatMap((count) => (count > n ? [count, 1] : count))",
    ],
    lower: (use) =>
      allocate(
        flattenOnce(
          use.m,
          copyOf(
            use.m,
            gather(use.m, use.loop(), (item, index) => ({ value: visit(use, item, index) })),
          ),
        ),
      ),
  },
  forEach: {
    samples: ["(() => { let text = ''; words.forEach((word, i) => { text += word + i; }); return text; })()"],
    lower: (use) => forEach(use, (item, index) => [item, index]),
  },
  some: { samples: ["words.some((word) => word.startsWith(t))"], lower: (use) => search(use, true, () => TRUE, FALSE) },
  every: { samples: ["counts.every((count) => count > n)"], lower: (use) => search(use, false, () => FALSE, TRUE) },
  find: findMethod("find", "item", false),
  findIndex: findMethod("findIndex", "index", false),
  findLast: findMethod("findLast", "item", true),
  findLastIndex: findMethod("findLastIndex", "index", true),
  reduce: {
    samples: [
      "counts.reduce((sum, count) => sum + count, 0)",
      "counts.reduce((most, count) => Math.max(most, count))",
      "counts.slice(0, 4).reduce((value, digit) => value * 256 + (digit % 256), 0)",
      "words.reduce((longest, word) => (word.length > longest.length ? word : longest), '')",
      "words.reduce<string[]>((all, word) => [word, ...all], [])",
    ],
    lower: (use) => reduce(use, false),
  },
  reduceRight: {
    samples: [
      "words.reduceRight((all, word, i) => all + word + i, s)",
      "[s, ...words].reduceRight((all, word, i) => all + word + i)",
    ],
    lower: (use) => reduce(use, true),
  },
};
