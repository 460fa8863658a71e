import { call } from "../../ir/calls";
import { collect, firstOf, mapped, over, some, where } from "../../ir/comprehensions";
import { namesOfPairsIn } from "../statements/bindings";
import { list, literal } from "../../../model/ir/constants";
import { type Expr, numberLiteralOf } from "../../../model/ir/expr";
import { canBe, elementOf } from "../../../model/ir/types";
import { otherwise, shared } from "../../ir/values";
import { joined } from "../expressions/conversions";
import { allocate, copyOf, peek, update } from "../state/heap";
import { hasHoles, hasLayout } from "../state/array-layouts";
import type { Machine } from "../state/symbolic-machine";
import { sameValue, strictlyEqual } from "../expressions/operators";
import { arrayFrom, listOf, spreadOf, tupleItems } from "../loops/sequences";
import { lacksIdentity } from "../state/identity";
import { isData } from "../state/snapshot";
import { type Content, isExpr, type Value } from "../state/value";
import { fromStart, inPlace, OWN_ARRAYS } from "./array-edits";
import { flattenOnce } from "./array-loops";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { callPrelude } from "./prelude";
import { sorted } from "./sorting";
import { TO_THE_END } from "./strings";

const MAX_UNROLLED_DEPTH = 8;

function lengthOf(m: Machine, array: Value): Expr {
  const items = tupleItems(m, array);
  if (!items || isData(m.store, array)) return call("length", peek(m, array));
  return call("length", peek(m, { kind: "tuple", items: items.map(({ guard }) => ({ value: literal(1), guard })) }));
}

/** The receiver of a search. If objects are compared, its items count as copied, so that they can be given pointers. */
function searched(use: BuiltinUse): Expr {
  return lacksIdentity(use.m, use.value(0)) ? use.copy : use.self;
}

function includes(m: Machine, items: Expr, sought: Expr): Expr {
  const { clause, item } = over(items);
  const test = sameValue(m, item, shared(sought));
  return test.kind === "call" ? some([clause, where(test)]) : call("includes", items, sought);
}

function indexOf(name: string, isBackward: boolean): Builtin {
  return {
    samples: [`words.${name}(t)`, `words.${name}(t, n)`],
    lower(use): Expr {
      const items = use.has(1) ? shared(searched(use)) : searched(use);
      const { clause, item, index } = over(items);
      const bounds = use.has(1) ? [fromStart(items, use.position(1))] : [];
      const clauses = [
        clause,
        ...bounds.map((bound) => where(call("lessOrEqual", ...(isBackward ? [index, bound] : [bound, index])))),
        where(strictlyEqual(use.m, item, shared(use.item(0)))),
      ];
      return otherwise(
        isBackward ? call("at", collect(clauses, index), literal(-1)) : firstOf(clauses, index),
        literal(-1),
      );
    },
  };
}

function pushMethod(name: string, end: "start" | "end"): Builtin {
  return {
    samples: [`(() => { const all = [...words]; return all.${name}(s, ...words) + all.join(); })()`],
    note: OWN_ARRAYS,
    lower({ m, receiver, args }): Expr {
      update(m, receiver, (content, cell): Content => {
        const added = args.flatMap((value) => (value.kind === "spread" ? [] : [{ value }]));
        if (content.kind === "tuple" && added.length === args.length) {
          return { kind: "tuple", items: end === "end" ? [...content.items, ...added] : [...added, ...content.items] };
        }
        const parts = [content.kind === "tuple" ? copyOf(m, { kind: "ref", cell }) : peek(m, content), listOf(m, args)];
        return call("concat", ...(end === "end" ? parts : parts.reverse()));
      });
      return lengthOf(m, receiver);
    },
  };
}

function popMethod(name: string, position: 0 | -1): Builtin {
  return {
    samples: [`s.split("-").${name}()`, `(() => { const all = [...words]; return all.${name}() + all.join(); })()`],
    note: OWN_ARRAYS,
    lower(use): Expr {
      const items = use.copy;
      update(use.m, use.receiver, () =>
        position === 0 ? call("slice", items, literal(1)) : call("slice", items, literal(0), literal(-1)),
      );
      return call("at", items, literal(position));
    },
  };
}

function anyHasHoles(m: Machine, arrays: Expr): Expr {
  const { clause, item } = over(arrays);
  return hasLayout(m, item) ? some([clause, where(hasHoles(m, item))]) : literal(false);
}

/** Flattens one level at a time, for as long as the types say that an item can be an array. */
function flattened(use: BuiltinUse): Value {
  const { m } = use;
  const wanted = use.position(0, literal(1));
  const depth = numberLiteralOf(wanted);
  let items = use.copy;
  for (let level = 0; depth !== undefined && level <= MAX_UNROLLED_DEPTH; level++) {
    if (level >= depth || !canBe(elementOf(m.regions.loadItems(items).type), "array")) return allocate(items);
    items = flattenOnce(m, items);
  }
  return callPrelude(use, "arrays", "flat", use.receiver, wanted);
}

const reversed = (use: BuiltinUse): Expr => call("reverse", use.copy);

export const ARRAY_METHODS: Builtins = {
  length: { samples: ["words.length"], property: lengthOf },
  includes: {
    samples: ["words.includes(t)", "counts.includes(x)", "words.includes(t, n)"],
    lower(use) {
      const items = searched(use);
      return includes(use.m, use.has(1) ? call("slice", items, use.position(1)) : items, use.item(0));
    },
  },
  indexOf: indexOf("indexOf", false),
  lastIndexOf: indexOf("lastIndexOf", true),
  join: {
    samples: ["words.join(t)", "[n, undefined, x, null, true].join()"],
    lower: (use) => joined(use.m, use.self, use.string(0, literal(",")), use.site),
  },
  at: { samples: ["words.at(n)", "words.at(-1)"], lower: (use) => call("at", use.copy, use.position(0)) },
  slice: {
    samples: ["words.slice(n)", "words.slice(n, k)"],
    lower: (use) =>
      allocate(call("slice", use.copy, use.position(0), ...(use.has(1) ? [use.position(1, TO_THE_END)] : []))),
  },
  concat: {
    samples: ["words.concat(s, words, [t])"],
    lower({ m, receiver, args, site }) {
      for (const arg of args) m.abortIf(arg.kind === "spread" ? anyHasHoles(m, arg.items) : hasHoles(m, arg), site);
      const parts = [receiver, ...args].flatMap((arg) => {
        if (arg.kind === "spread") return [{ ...arg, items: flattenOnce(m, arg.items) }];
        return tupleItems(m, arg)
          ? spreadOf(m, arg, site)
          : [{ kind: "spread" as const, items: flattenOnce(m, listOf(m, [isExpr(arg) ? arg : copyOf(m, arg)])) }];
      });
      return arrayFrom(m, parts);
    },
  },
  flat: {
    samples: [
      "[words, s, [t]].flat()",
      "[[words], [[s]]].flat(2)",
      "[[words], [[s]]].flat(Infinity)",
      "[[[s]]].flat(n)[0] === s",
    ],
    lower: flattened,
  },
  entries: {
    samples: ["[...words.entries()]"],
    lower: (use) => {
      const [indexName, itemName] = namesOfPairsIn(use.site);
      const { clause, item, index } = over(use.copy, itemName, indexName);
      return use.iterator(collect([clause], list([index, item])));
    },
  },
  keys: { samples: ["[...words.keys()]"], lower: (use) => use.iterator(mapped(use.self, (_, index) => index)) },
  values: { samples: ["[...words.values()]"], lower: (use) => use.iterator(use.copy) },
  push: pushMethod("push", "end"),
  unshift: pushMethod("unshift", "start"),
  pop: popMethod("pop", -1),
  shift: popMethod("shift", 0),
  reverse: inPlace(["[...words].reverse()"], reversed),
  toReversed: { samples: ["words.toReversed()"], lower: (use) => allocate(reversed(use)) },
  sort: inPlace(["[...counts].sort()", "[s, undefined, t].sort()"], sorted),
  toSorted: {
    samples: [
      "words.toSorted()",
      "counts.toSorted((a, b) => b - a)",
      "words.toSorted((a, b) => a.length - b.length)",
      "words.toSorted((a, b) => b.length - a.length || (a < b ? -1 : 1))",
    ],
    note: "The comparator must be consistent and never return NaN.",
    lower: (use) => allocate(sorted(use)),
  },
  toString: {
    samples: ["words.toString()"],
    lower: (use: BuiltinUse) => joined(use.m, use.self, literal(","), use.site),
  },
};
