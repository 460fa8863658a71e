// An apply keeps what the manifest omits, unless the previous manifest had it. The merged object is not computed.
import { isDeepStrictEqual } from "node:util";
import { isLive, lastApplied } from "../../apiserver/apply";
import { arrayAt } from "../../kubernetes/review";
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../support/json";
import type { Submission } from "../context";

/** The fields in which the updated object may have the value of `old`, and not that of the manifest or its defaults. */
export function keptPathsOf({ review, stored, existing }: Submission, old: Json): JsonPath[] {
  const previous = existing && isLive(existing) ? lastApplied(existing) : existing;
  function keptAt(path: JsonPath): JsonPath[] {
    const [before, now] = [valueAt(old, ...path), valueAt(stored, ...path)];
    const isWritten = valueAt(review.subject, ...path) !== undefined;
    if (before === undefined || (!isWritten && valueAt(previous, ...path) !== undefined)) return [];
    if (isJsonObject(before) && (isWritten || isJsonObject(now)))
      return Object.keys(before).flatMap((key) => keptAt([...path, key]));
    if (!isWritten) return isDeepStrictEqual(before, now) ? [] : [path];
    if (!isJsonArray(before) || !isJsonArray(now)) return [];
    const hasItemsOfOthers = before.length > Math.max(now.length, arrayAt(previous, ...path).length);
    return hasItemsOfOthers ? [path] : now.flatMap((_, index) => keptAt([...path, index]));
  }
  return keptAt([]);
}
