// The list and set libraries, and the helper functions that two-variable macros are lowered to.
import {
  type CelFunc,
  celFunc,
  type CelInput,
  type CelList,
  celMethod,
  type CelValue,
  isCelList,
  isCelMap,
} from "@bufbuild/cel";
import { countIterations } from "../doubt";
import { equal, includes, isLess, operate } from "./comparison";
import { BOOL, DYN, fail, INT, LIST, MAP } from "./define";

function listMethod(name: string, body: (items: CelValue[]) => CelInput): CelFunc {
  return celMethod(name, LIST, [], DYN, function () {
    return body([...this]);
  });
}

function extreme(name: string, beats: (item: CelValue, best: CelValue) => boolean): CelFunc {
  return listMethod(name, (items) =>
    items.length === 0
      ? fail(`an empty list has no ${name}`)
      : items.reduce((best, item) => (beats(item, best) ? item : best)),
  );
}

function containsAll(list: CelList, wanted: CelList): boolean {
  return [...wanted].every((item) => includes(list, item));
}

function mergeMaps(maps: CelList): CelInput<typeof MAP> {
  const entries = [...maps].flatMap((map) => (isCelMap(map) ? [...map] : fail("an entry must be a map")));
  const result = new Map(entries);
  return result.size === entries.length ? result : fail("two entries have the same key");
}

export const collections: CelFunc[] = [
  listMethod("isSorted", (items) => items.slice(1).every((item, at) => !isLess(item, items[at] ?? null))),
  listMethod("sum", (items) => (items.length === 0 ? 0n : items.reduce((sum, item) => operate("_+_", sum, item)))),
  extreme("min", isLess),
  extreme("max", (item, best) => isLess(best, item)),
  celMethod("indexOf", LIST, [DYN], INT, function (wanted) {
    return BigInt([...this].findIndex((item) => equal(item, wanted)));
  }),
  celMethod("lastIndexOf", LIST, [DYN], INT, function (wanted) {
    return BigInt([...this].findLastIndex((item) => equal(item, wanted)));
  }),
  celFunc("sets.contains", [LIST, LIST], BOOL, containsAll),
  celFunc("sets.equivalent", [LIST, LIST], BOOL, (a, b) => containsAll(a, b) && containsAll(b, a)),
  celFunc("sets.intersects", [LIST, LIST], BOOL, (a, b) => [...a].some((item) => includes(b, item))),
  celFunc("__counted", [DYN], DYN, (range) => {
    countIterations(isCelList(range) || isCelMap(range) ? range.size : 0);
    return range;
  }),
  celFunc("__pairs", [LIST], LIST, (list) => [...list].map((item, at) => [BigInt(at), item])),
  celFunc("__pairs", [MAP], LIST, (map) => [...map]),
  celFunc("__merge", [LIST], MAP, mergeMaps),
];
