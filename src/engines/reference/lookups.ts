import type { Reads } from "../../model/ir/program";
import { malformedMessage } from "../../model/malformed";
import { compareCodePoints, isJsonObject, type JsonObject, stringAt } from "../../support/json";
import { memoized } from "../../support/memo";
import type { Decoder } from "./decode";
import { typeMismatchesIn } from "./guard";

/** Cluster objects, decoded for the fields that one program reads. */
export interface Inspected {
  readonly decoded: readonly unknown[];
  /** The message for the first type mismatch in the objects. */
  readonly malformed: string | undefined;
}

/** Type-checks and decodes an object or list once for each program, however many requests look it up. */
export type Inspector = (reads: Reads | undefined) => (found: JsonObject | readonly JsonObject[]) => Inspected;

export function inspectorFor(decoder: Decoder): Inspector {
  return memoized((reads: Reads | undefined) => {
    // Every lookup that finds an object gives the same copy of it, so that `===` can tell.
    const decode = memoized((object: JsonObject) => decoder.decode(object, reads), new WeakMap());
    return memoized((found: JsonObject | readonly JsonObject[]): Inspected => {
      const objects = isJsonObject(found) ? [found] : found;
      const [malformed] = objects.flatMap((object) => malformedMessagesIn(object, reads)).sort(compareCodePoints);
      return { malformed, decoded: malformed ? [] : objects.map((object) => decode(object)) };
    }, new WeakMap());
  });
}

function malformedMessagesIn(object: JsonObject, reads: Reads | undefined): string[] {
  return (reads ? typeMismatchesIn(object, reads, []) : []).map((mismatch) => {
    const name = ["namespace", "name"].flatMap((key) => stringAt(object, "metadata", key) ?? []).join("/");
    return `${malformedMessage(mismatch)} (in the cluster's ${stringAt(object, "kind") ?? ""} ${name})`;
  });
}
