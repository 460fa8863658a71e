// The differences between two objects that the server would see, once it has decoded both.
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../json";
import { parseQuantity, roundUpToMilli } from "../../kubernetes/quantities";

export interface Change {
  readonly path: JsonPath;
  /** Undefined where there is no value. */
  readonly old: Json | undefined;
  readonly now: Json | undefined;
}

/** The fields that are quantities, or maps of them. */
const QUANTITIES: readonly unknown[] = ["limits", "requests", "overhead", "sizeLimit", "divisor"];
/** The maps in which an empty string is a value. */
const TEXT_MAPS: readonly unknown[] = [
  "labels",
  "annotations",
  "matchLabels",
  "nodeSelector",
  "data",
  "binaryData",
  "parameters",
];

export function changesAt(oldRoot: Json, nowRoot: Json, path: JsonPath): Change[] {
  const [old, now] = [valueAt(oldRoot, ...path), valueAt(nowRoot, ...path)];
  const below = (steps: Iterable<string | number>): Change[] =>
    [...steps].flatMap((step) => changesAt(oldRoot, nowRoot, [...path, step]));
  if (isJsonObject(old ?? {}) && isJsonObject(now ?? {}))
    return below(new Set([old, now].flatMap((side) => Object.keys(side ?? {}))));
  if (isJsonArray(old) && isJsonArray(now) && old.length === now.length) return below(old.keys());
  return meaningOf(old, path) === meaningOf(now, path) ? [] : [{ path, old, now }];
}

/** Go cannot tell most zero values from absent ones, and a quantity has many spellings. */
function meaningOf(value: Json | undefined, path: JsonPath): Json | bigint | undefined {
  if (TEXT_MAPS.includes(path.at(-2))) return value;
  const quantity = path.slice(-2).some((step) => QUANTITIES.includes(step)) ? parseQuantity(value) : undefined;
  const meaning = quantity ? roundUpToMilli(quantity).nanos : value;
  return !meaning || (isJsonArray(meaning) && meaning.length === 0) ? undefined : meaning;
}
