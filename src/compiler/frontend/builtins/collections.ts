// The constructors and methods of Set and Map.
import { call } from "../../ir/calls";
import { filtered, mapped } from "../../ir/comprehensions";
import { ABSENT, list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { equals, not } from "../../ir/logic";
import { elementOf, itemOf, otherTags, tagsOf } from "../../../model/ir/types";
import { narrowed, shared } from "../../ir/values";
import { withoutKey } from "../expressions/assignment";
import { byTag } from "../expressions/conversions";
import { detachEntries, readEntry, writeEntry } from "../state/entry-aliases";
import { allocate, asItem, nullishnessOf, peek, update } from "../state/heap";
import { firstItem } from "../state/key-order";
import type { Machine } from "../state/symbolic-machine";
import { refuse } from "../compile-error";
import { itemsIn, mapEntries } from "../loops/sequences";
import { isData } from "../state/snapshot";
import type { Value } from "../state/value";
import { forEach } from "./array-loops";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { constantMap } from "./constant-map";
import { lacksIdentity, refuseIdentity } from "../state/identity";
import { usesProtocol } from "../iterators";
import { updateCursors } from "../loops/changing-collection";

/** Checks and normalizes a value for use as a Set's member or a Map's key. */
function asKey(m: Machine, given: Value): Expr {
  if (lacksIdentity(m, given)) refuseIdentity(m, [given], "this object cannot be a Set's member or a Map's key");
  const key = asItem(m, given);
  // Equal quotients can have different representations, so convert them to decimals, which have only one.
  return byTag(key, [
    [otherTags(["quotient"]), (plain): Expr => plain],
    [["quotient"], (fraction): Expr => call("toDouble", fraction)],
  ]);
}

const contentsOf = (m: Machine, collection: Value): Expr => call("contents", peek(m, collection));
const keysIn = (m: Machine, map: Value): Expr => call("distinct", mapped(contentsOf(m, map), firstItem, "entry"));
const membersIn = (m: Machine, set: Value): Expr => call("distinct", contentsOf(m, set));

/** The items of a constructor's argument, which may be missing. */
function initialItems(use: BuiltinUse): Expr {
  const { m } = use;
  return peek(
    m,
    m.branch(
      nullishnessOf(m, use.value(0)),
      () => list([]),
      () => itemsIn(m, use.value(0), use.site),
    ),
  );
}

/** Reads each item as a [key, value] pair, and converts its key with `toKey`. */
export function pairsIn(m: Machine, given: Expr, toKey: (key: Expr) => Expr): Expr {
  const items = m.regions.loadItems(given);
  const pairs = elementOf(items.type);
  const at = (pair: Expr, index: number): Expr =>
    narrowed(call("item", pair, literal(index)), tagsOf(itemOf(pairs, index)));
  if (pairs.some(({ tag }) => tag !== "array"))
    refuse("unsupported-builtin", "each entry must be a [key, value] array", "filter out the others first");
  return mapped(items, (pair) => list([toKey(at(pair, 0)), at(pair, 1)]), "entry");
}

export const NEW_SET: Builtin = {
  samples: ["[...new Set(words)]"],
  lower: (use) =>
    allocate(
      call(
        "asSet",
        mapped(initialItems(use), (item) => asKey(use.m, item)),
      ),
    ),
};

export const NEW_MAP: Builtin = {
  samples: ["[...new Map(words.map((word, i) => [word, i]))]"],
  note: "A Map of functions or patterns is read-only.",
  lower: (use) =>
    isData(use.m.store, use.value(0)) || usesProtocol(use.m, use.value(0))
      ? allocate(
          call(
            "asMap",
            pairsIn(use.m, initialItems(use), (key) => asKey(use.m, key)),
          ),
        )
      : constantMap(use),
};

// A policy cannot observe garbage collection, and its types keep it from listing a weak collection.
export const NEW_WEAK_SET: Builtin = { ...NEW_SET, samples: ["new WeakSet([words]).has(words)"] };
export const NEW_WEAK_MAP: Builtin = { ...NEW_MAP, samples: ["new WeakMap([[words, n]]).get(words)"], note: undefined };

const members = (name: string): Builtin => ({
  samples: [`[...new Set(words).${name}()]`],
  lower: (use) => use.iterator(membersIn(use.m, use.receiver)),
});

const clearMethod = (wrapper: "asSet" | "asMap", sample: string): Builtin => ({
  samples: [`(() => { const all = ${sample}; if (n > 1) all.clear(); return all.size; })()`],
  lower({ m, receiver }): Expr {
    update(m, receiver, (_, cell) => {
      detachEntries(m, cell);
      return call(wrapper, list([]));
    });
    updateCursors(m, receiver);
    return ABSENT;
  },
});

export const SET_METHODS: Builtins = {
  size: { samples: ["new Set(words).size"], property: (m, set) => call("length", membersIn(m, set)) },
  has: {
    samples: ["new Set(words).has(t)"],
    lower: (use) => call("includes", contentsOf(use.m, use.receiver), asKey(use.m, use.value(0))),
  },
  add: {
    samples: ["[...new Set(words).add(s).add(t)]"],
    lower(use) {
      update(use.m, use.receiver, (set) =>
        call("asSet", call("concat", call("contents", peek(use.m, set)), list([asKey(use.m, use.value(0))]))),
      );
      return use.receiver;
    },
  },
  delete: {
    samples: ["(() => { const all = new Set(words); return [all.delete(t), ...all]; })()"],
    lower(use) {
      const [before, member] = [shared(contentsOf(use.m, use.receiver)), shared(asKey(use.m, use.value(0)))];
      update(use.m, use.receiver, () =>
        call(
          "asSet",
          filtered(before, (other) => not(equals(other, member))),
        ),
      );
      updateCursors(use.m, use.receiver);
      return call("includes", before, member);
    },
  },
  forEach: {
    samples: ["(() => { let text = ''; new Set(words).forEach((word) => { text += word; }); return text; })()"],
    lower: (use) => forEach(use, (member) => [member, member]),
  },
  clear: clearMethod("asSet", "new Set(words)"),
  entries: {
    samples: ["[...new Set(words).entries()]"],
    lower: (use) => use.iterator(mapped(membersIn(use.m, use.receiver), (member) => list([member, member]))),
  },
  keys: members("keys"),
  values: members("values"),
};

const SAMPLE_MAP = "new Map(Object.entries(labels))";

export const MAP_METHODS: Builtins = {
  clear: clearMethod("asMap", SAMPLE_MAP),
  size: { samples: [`${SAMPLE_MAP}.size`], property: (m, map) => call("length", keysIn(m, map)) },
  get: {
    samples: [`${SAMPLE_MAP}.get(t)`],
    lower: (use) => readEntry(use.m, use.receiver, shared(asKey(use.m, use.value(0)))),
  },
  has: {
    samples: [`${SAMPLE_MAP}.has(t)`],
    lower: (use) => call("hasEntry", contentsOf(use.m, use.receiver), asKey(use.m, use.value(0))),
  },
  set: {
    samples: [`[...${SAMPLE_MAP}.set(s, t).set(t, s)]`],
    lower(use) {
      writeEntry(use.m, use.receiver, shared(asKey(use.m, use.value(0))), use.value(1));
      return use.receiver;
    },
  },
  delete: {
    samples: [`(() => { const all = ${SAMPLE_MAP}; return [all.delete(t), ...all.keys()]; })()`],
    lower(use) {
      const [before, key] = [shared(contentsOf(use.m, use.receiver)), shared(asKey(use.m, use.value(0)))];
      update(use.m, use.receiver, (_, cell) => {
        detachEntries(use.m, cell);
        return call("asMap", withoutKey(before, key));
      });
      updateCursors(use.m, use.receiver);
      return call("hasEntry", before, key);
    },
  },
  forEach: {
    samples: [
      `(() => { let text = ''; ${SAMPLE_MAP}.forEach((value, key) => { text += key + value; }); return text; })()`,
    ],
    lower: (use) => forEach(use, (entry) => [1, 0].map((index) => call("item", peek(use.m, entry), literal(index)))),
  },
  keys: { samples: [`[...${SAMPLE_MAP}.keys()]`], lower: (use) => use.iterator(keysIn(use.m, use.receiver)) },
  values: {
    samples: [`[...${SAMPLE_MAP}.values()]`],
    lower: (use) => use.iterator(mapEntries(use.copy, (_, value) => value)),
  },
  entries: {
    samples: [`[...${SAMPLE_MAP}.entries()]`],
    lower: (use) => use.iterator(mapEntries(use.copy, (key, value) => list([key, value]))),
  },
};
