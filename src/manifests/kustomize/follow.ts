// Follows a path of a built object through a fragment of it, whose lists may hold other items, or in another order.
import { isDeepStrictEqual } from "node:util";
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../support/json";
import type { Fragment } from "./patches";

export interface Followed {
  /** How many steps of the path the fragment holds. */
  readonly depth: number;
  /** Those steps, as the fragment has them. */
  readonly path: JsonPath;
  /** False if they end at a scalar that the build has changed since. */
  readonly isIntact: boolean;
}

/** The keys by which Kubernetes merges lists, each before those that its items may have besides. */
const mergeKeys = ["mountPath", "devicePath", "containerPort", "port", "name", "ip", "topologyKey"];

/** Undefined if the fragment is for another part of the object. */
export function follow(
  built: Json,
  path: JsonPath,
  { at, value }: Pick<Fragment, "at" | "value">,
): Followed | undefined {
  const isOnPath = at.every(
    (step, index) => step === String(path[index]) || (step === "-" && typeof path[index] === "number"),
  );
  let [ours, theirs] = [valueAt(built, ...path.slice(0, at.length)) ?? null, value];
  if (!isOnPath || (at.at(-1) === "-" && !isSameItem(ours, theirs))) return undefined;
  const followed: (string | number)[] = [];
  for (const step of path.slice(at.length)) {
    const theirStep = typeof step === "number" ? indexIn(theirs, ours, step) : keyIn(theirs, ours, step);
    if (theirStep === undefined) break;
    followed.push(theirStep);
    [ours, theirs] = [valueAt(ours, step) ?? null, valueAt(theirs, theirStep) ?? null];
  }
  const isIntact = (typeof ours === "object" && ours !== null && theirs !== null) || ours === theirs;
  return { depth: at.length + followed.length, path: followed, isIntact };
}

function keyIn(theirs: Json, ours: Json, key: string): string | undefined {
  return [theirs, ours].every((one) => isJsonObject(one) && Object.hasOwn(one, key)) ? key : undefined;
}

function indexIn(theirs: Json, ours: Json, index: number): number | undefined {
  if (!isJsonArray(theirs) || !isJsonArray(ours) || index >= ours.length) return undefined;
  const item = ours[index] ?? null;
  if (index < theirs.length && isSameItem(item, theirs[index] ?? null)) return index;
  const found = theirs.findIndex((one) => isSameItem(item, one));
  if (found !== -1) return found;
  return theirs.length === ours.length && mergeKeyOf(item) === undefined ? index : undefined;
}

function isSameItem(ours: Json, theirs: Json): boolean {
  const key = mergeKeyOf(ours);
  return key === undefined ? isDeepStrictEqual(ours, theirs) : valueAt(ours, key) === valueAt(theirs, key);
}

function mergeKeyOf(item: Json): string | undefined {
  return mergeKeys.find((key) => valueAt(item, key) !== undefined);
}
