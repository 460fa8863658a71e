// Follows a path of a built object through a resource or patch, whose lists may have other items or another order.
import { isDeepStrictEqual } from "node:util";
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../support/json";
import type { Fragment } from "./patches";

export interface Followed {
  /** How many steps of the path the fragment holds. */
  readonly depth: number;
  /** The same steps, with the fragment's own list indexes. */
  readonly path: JsonPath;
  /** False if they end at a scalar that the build has changed since. */
  readonly isIntact: boolean;
}

/** The keys by which Kubernetes merges lists. An item may have several, and the first in this list identifies it. */
const mergeKeys = ["mountPath", "devicePath", "containerPort", "port", "name", "ip", "topologyKey"];

/** Returns undefined if the fragment is for another part of the object. */
export function follow(
  built: Json,
  path: JsonPath,
  { at, value }: Pick<Fragment, "at" | "value">,
): Followed | undefined {
  const isOnPath = at.every(
    (step, index) => step === String(path[index]) || (step === "-" && typeof path[index] === "number"),
  );
  let [inBuilt, inFragment] = [valueAt(built, ...path.slice(0, at.length)) ?? null, value];
  if (!isOnPath || (at.at(-1) === "-" && !isSameItem(inBuilt, inFragment))) return undefined;
  const followed: (string | number)[] = [];
  for (const step of path.slice(at.length)) {
    const fragmentStep =
      typeof step === "number" ? indexIn(inFragment, inBuilt, step) : keyIn(inFragment, inBuilt, step);
    if (fragmentStep === undefined) break;
    followed.push(fragmentStep);
    [inBuilt, inFragment] = [valueAt(inBuilt, step) ?? null, valueAt(inFragment, fragmentStep) ?? null];
  }
  const isIntact = (typeof inBuilt === "object" && inBuilt !== null && inFragment !== null) || inBuilt === inFragment;
  return { depth: at.length + followed.length, path: followed, isIntact };
}

function keyIn(inFragment: Json, inBuilt: Json, key: string): string | undefined {
  return [inFragment, inBuilt].every((one) => isJsonObject(one) && Object.hasOwn(one, key)) ? key : undefined;
}

function indexIn(inFragment: Json, inBuilt: Json, index: number): number | undefined {
  if (!isJsonArray(inFragment) || !isJsonArray(inBuilt) || index >= inBuilt.length) return undefined;
  const item = inBuilt[index] ?? null;
  if (index < inFragment.length && isSameItem(item, inFragment[index] ?? null)) return index;
  const matching = inFragment.findIndex((one) => isSameItem(item, one));
  if (matching !== -1) return matching;
  return inFragment.length === inBuilt.length && mergeKeyOf(item) === undefined ? index : undefined;
}

function isSameItem(inBuilt: Json, inFragment: Json): boolean {
  const key = mergeKeyOf(inBuilt);
  return key === undefined
    ? isDeepStrictEqual(inBuilt, inFragment)
    : valueAt(inBuilt, key) === valueAt(inFragment, key);
}

function mergeKeyOf(item: Json): string | undefined {
  return mergeKeys.find((key) => valueAt(item, key) !== undefined);
}
