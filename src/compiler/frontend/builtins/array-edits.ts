// The array methods that replace a range of items, in place or in a copy.
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, not } from "../../ir/logic";
import { conditional, shared } from "../../ir/values";
import { itemOfList, listOf } from "../loops/sequences";
import { allocate, stored, update } from "../state/heap";
import type { Value } from "../state/value";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";

export const OWN_ARRAYS = "Only on an array that the policy created.";

const ZERO = literal(0);

/** A position in which a negative number counts from the end. */
export function fromStart(items: Expr, given: Expr): Expr {
  const position = shared(given);
  return conditional(call("less", position, ZERO), call("add", call("length", items), position), position);
}

/** The position in the argument at `index`, brought within the array as `slice` does. */
function boundAt(use: BuiltinUse, index: number, items: Expr, fallback: Expr): Expr {
  if (!use.has(index)) return fallback;
  const position = call("max", list([ZERO, fromStart(items, use.position(index, fallback))]));
  return shared(call("min", list([position, call("length", items)])));
}

const isBetween = (start: Expr, index: Expr, end: Expr): Expr =>
  and(call("lessOrEqual", start, index), call("less", index, end));

export function inPlace(samples: Builtin["samples"], changed: (use: BuiltinUse) => Expr): Builtin {
  return {
    samples,
    note: OWN_ARRAYS,
    lower(use): Value {
      const items = changed(use);
      update(use.m, use.receiver, () => items);
      return use.receiver;
    },
  };
}

function spliced(use: BuiltinUse): { readonly items: Expr; readonly removed: Expr } {
  const before = shared(use.copy);
  const length = call("length", before);
  const start = boundAt(use, 0, before, ZERO);
  const count = use.has(1) ? call("min", list([call("max", list([ZERO, use.position(1)])), length])) : length;
  const end = use.has(0) ? shared(call("add", start, count)) : start;
  const added = listOf(use.m, use.args.slice(2));
  return {
    items: call("concat", call("slice", before, ZERO, start), added, call("slice", before, end)),
    removed: call("slice", before, start, end),
  };
}

function filled(use: BuiltinUse): Expr {
  const value = shared(stored(use.m, use.value(0)));
  if (!use.has(1)) return mapped(use.self, () => value);
  const items = shared(use.copy);
  const [start, end] = [boundAt(use, 1, items, ZERO), boundAt(use, 2, items, call("length", items))];
  return mapped(items, (item, index) => conditional(isBetween(start, index, end), value, item));
}

function copiedWithin(use: BuiltinUse): Expr {
  const items = shared(use.copy);
  const [target, start] = [boundAt(use, 0, items, ZERO), boundAt(use, 1, items, ZERO)];
  const end = boundAt(use, 2, items, call("length", items));
  return mapped(items, (item, index) => {
    const source = shared(call("add", start, call("subtract", index, target)));
    return conditional(isBetween(start, source, end), itemOfList(items, source), item);
  });
}

export const ARRAY_EDIT_METHODS: Builtins = {
  splice: {
    samples: [
      "[...words].splice(n)",
      "(() => { const all = [...words]; return `${all.splice(n, k, s, ...words)}/${all}`; })()",
    ],
    note: OWN_ARRAYS,
    lower(use) {
      const { items, removed } = spliced(use);
      update(use.m, use.receiver, () => items);
      return allocate(removed);
    },
  },
  toSpliced: {
    samples: ["words.toSpliced(n, k, s)", "words.toSpliced(n)"],
    lower: (use) => allocate(spliced(use).items),
  },
  with: {
    samples: ["[s, t, ...words].with(n % 2, t)"],
    lower(use) {
      const items = shared(use.copy);
      const index = shared(fromStart(items, use.position(0)));
      use.m.failIf(not(isBetween(ZERO, index, call("length", items))), use.site, "RangeError");
      return allocate(call("withItem", items, index, stored(use.m, use.value(1))));
    },
  },
  fill: inPlace(["[...words].fill(s)", "[...words].fill(s, n, k)"], filled),
  copyWithin: inPlace(["[...words].copyWithin(n, k)", "[...counts].copyWithin(1, n, k)"], copiedWithin),
};
