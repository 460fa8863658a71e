// Redefines selection, indexing and equality to support optionals, escaped names and unordered lists.
import { type CelFunc, celFunc, celList, type CelValue, isCelList, isCelMap, isCelUint } from "@bufbuild/cel";
import { countIterations } from "../doubt";
import { unescaped } from "../syntax/property-names";
import { unordered } from "../values";
import { equal, includes } from "./comparison";
import { BOOL, DYN, fail, INT, LIST, MAP, STRING } from "./define";
import { optional, OPTIONAL } from "./optionals";

type Lookup<Key> = (holder: CelValue, key: Key) => CelValue | undefined;

const field: Lookup<string> = (holder, name) =>
  isCelMap(holder) ? holder.get(holder.get(name) === undefined ? unescaped(name) : name) : undefined;

const element: Lookup<CelValue> = (holder, key) => {
  const plain = isCelUint(key) ? key.value : key;
  if (typeof plain === "object") return fail("a list or a map cannot be indexed by this type");
  if (isCelList(holder)) return typeof plain === "string" ? undefined : holder.get(Number(plain));
  return isCelMap(holder) ? holder.get(plain) : undefined;
};

/** The result is an optional if one is asked for, or if the holder is one. */
function access<Key extends CelValue>(
  lookup: Lookup<Key>,
  isOptional: boolean,
): (holder: CelValue, key: Key) => CelValue {
  return (holder, key) => {
    const held = OPTIONAL.peek(holder);
    if (held) return optional(held[0] === undefined ? undefined : lookup(held[0], key));
    const found = lookup(holder, key);
    if (isOptional) return optional(found);
    if (found !== undefined) return found;
    return fail(typeof key === "string" ? `${unescaped(key)} is not set` : "an index is out of range");
  };
}

export const operators: CelFunc[] = [
  celFunc("__select", [DYN, STRING], DYN, access(field, false)),
  celFunc("__selectOptional", [DYN, STRING], DYN, access(field, true)),
  celFunc("__index", [DYN, DYN], DYN, access(element, false)),
  celFunc("__indexOptional", [DYN, DYN], DYN, access(element, true)),
  celFunc(
    "__has",
    [DYN, STRING],
    BOOL,
    (holder, name) => OPTIONAL.unwrap(access(field, true)(holder, name)).length > 0,
  ),
  celFunc("_==_", [DYN, DYN], BOOL, equal),
  celFunc("_!=_", [DYN, DYN], BOOL, (left, right) => !equal(left, right)),
  celFunc("@in", [DYN, LIST], BOOL, (item, list) => includes(list, item)),
  // The library's own overloads take a key whose value is null for a missing one.
  ...[STRING, INT, BOOL].map((type) => celFunc("@in", [type, MAP], BOOL, (key, map) => map.get(key) !== undefined)),
  celFunc("_+_", [LIST, LIST], LIST, (left, right) => {
    // `map` adds one item at a time. A list that is doubled again and again must end too.
    countIterations(Math.min(left.size, right.size));
    if (!unordered.has(left)) return [...left, ...right];
    const union = celList([...left, ...[...right].filter((item) => !includes(left, item))]);
    unordered.add(union);
    return union;
  }),
];
