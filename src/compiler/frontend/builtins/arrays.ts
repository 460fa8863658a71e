import { call } from "../../ir/calls";
import { collect, firstOf, mapped, over, some, where } from "../../ir/comprehensions";
import { namesOfPairsIn } from "../statements/bindings";
import { ABSENT, list, literal } from "../../../model/ir/constants";
import { type Expr, numberLiteralOf } from "../../../model/ir/expr";
import { isOnly } from "../../../model/ir/types";
import { otherwise, shared } from "../../ir/values";
import { hasTag, joined, toIndex } from "../expressions/conversions";
import { parameterNames } from "../expressions/functions";
import { allocate, contentOf, copyOf, peek, update } from "../state/heap";
import { gather } from "../loops";
import type { Machine } from "../state/symbolic-machine";
import { readMember } from "../expressions/members";
import { sameValue, strictlyEqual } from "../expressions/operators";
import { refuse } from "../compile-error";
import { arrayFrom, listOf, sequenceOf, spreadOf, tupleItems } from "../loops/sequences";
import { isData } from "../state/snapshot";
import { type Content, isExpr, type Value } from "../state/value";
import { flattenOnce } from "./array-loops";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { sorted } from "./sorting";
import { TO_THE_END } from "./strings";

const OWN_ARRAYS = "Only on an array that the policy created.";

function lengthOf(m: Machine, array: Value): Expr {
  const items = tupleItems(m, array);
  if (!items || isData(m.store, array)) return call("length", peek(m, array));
  return call("length", peek(m, { kind: "tuple", items: items.map(({ guard }) => ({ value: literal(1), guard })) }));
}

function includes(m: Machine, items: Expr, sought: Expr): Expr {
  const { clause, item } = over(items);
  const test = sameValue(m, item, shared(sought));
  return test.kind === "call" ? some([clause, where(test)]) : call("includes", items, sought);
}

function indexOf(name: string, isBackward: boolean): Builtin {
  return {
    samples: [`words.${name}(t)`],
    maxArguments: 1,
    lower(use): Expr {
      const { clause, item, index } = over(use.self);
      const clauses = [clause, where(strictlyEqual(use.m, item, shared(use.item(0))))];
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

function inPlace(sample: string, reorder: (use: BuiltinUse) => Expr): Builtin {
  return {
    samples: [sample],
    note: OWN_ARRAYS,
    lower(use): Value {
      const items = reorder(use);
      update(use.m, use.receiver, () => items);
      return use.receiver;
    },
  };
}

const reversed = (use: BuiltinUse): Expr => call("reverse", use.copy);

export const ARRAY_METHODS: Builtins = {
  length: { samples: ["words.length"], property: lengthOf },
  includes: {
    samples: ["words.includes(t)", "counts.includes(x)"],
    maxArguments: 1,
    lower: (use) => includes(use.m, use.self, use.item(0)),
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
    samples: ["[words, s, [t]].flat()", "[[words], [[s]]].flat(2)"],
    note: "The depth must be a constant.",
    lower(use) {
      const depth = numberLiteralOf(use.position(0, literal(1))) ?? Infinity;
      if (depth > 8) refuse("unsupported-builtin", "the depth must be a small constant", "write flat(2), for example");
      return allocate(Array.from({ length: depth }).reduce<Expr>((items) => flattenOnce(use.m, items), use.copy));
    },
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
  reverse: inPlace("[...words].reverse()", reversed),
  toReversed: { samples: ["words.toReversed()"], lower: (use) => allocate(reversed(use)) },
  sort: inPlace("[...counts].sort()", sorted),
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

export const ARRAY_FUNCTIONS: Builtins = {
  isArray: {
    samples: ["Array.isArray(n > 0 ? words : s)"],
    lower: (use) =>
      use.m.each(use.value(0), (value) =>
        value.kind === "ref" && !isData(use.m.store, value)
          ? literal(tupleItems(use.m, value) !== undefined)
          : hasTag(peek(use.m, value), ["array"]),
      ),
  },
  from: {
    samples: ["Array.from(new Set(words))", "Array.from(s)", "Array.from({ length: n % 9 }, (_, i) => i * 2)"],
    lower(use) {
      const { m, site } = use;
      const source = use.value(0);
      const isArrayLike =
        contentOf(m, source).kind === "struct" || (isData(m.store, source) && isOnly(peek(m, source).type, "object"));
      const length = isArrayLike
        ? toIndex(m, peek(m, readMember(m, source, literal("length"), site)), site)
        : undefined;
      const over = sequenceOf(m, length ? mapped(call("range", length), () => ABSENT) : source, site);
      const names = parameterNames(use.value(1));
      return gather(m, { over, site, names }, (item, index) => ({
        value: use.has(1) ? use.callback(1, item, index) : item,
      }));
    },
  },
};
