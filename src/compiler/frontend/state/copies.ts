// The results of JSON.parse and structuredClone. They are plain values unless the policy changes a part of one.
import ts from "typescript";
import { jsonSourceOf } from "../../../model/ir/located-types";
import { call } from "../../ir/calls";
import { filtered, mapped } from "../../ir/comprehensions";
import { list } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { is } from "../../ir/logic";
import { canBe, COMPOSITE_TAGS, SCALAR_TAGS, type Tag } from "../../../model/ir/types";
import { ownField } from "../../ir/unfold";
import { defined, named, narrowed, shared } from "../../ir/values";
import { refuseUnless } from "../compile-error";
import { byTag } from "../expressions/conversions";
import type { Remedy } from "../fallbacks";
import { walked } from "./json-values";
import { mapFields } from "./key-order";
import type { Machine } from "./symbolic-machine";
import { alternativesOf, type Content, isExpr } from "./value";

export const DEEP_PARSE: Remedy = ["deep copy", "JSON.parse"];
export const DEEP_CLONE: Remedy = ["deep copy", "structuredClone"];

/** What these values need if they turn out to be parts of a copy. A clone has the type of its original. */
export function deepCopiesFor(culprits: readonly Content[]): Remedy[] {
  const type = culprits.flatMap(alternativesOf).flatMap((one) => (isExpr(one) ? one.type : []));
  const isParsed = type.some((variant) => jsonSourceOf(variant)?.endsWith("parsed"));
  return [...(isParsed ? [DEEP_PARSE] : []), ...(canBe(type, ...COMPOSITE_TAGS) ? [DEEP_CLONE] : [])];
}

/** A call that copies a value has two regions, one for the arrays and one for the objects. */
export function regionSitesOf(m: Machine, site: ts.Node): Record<"array" | "object", ts.Node> {
  const sites = { array: ts.isCallExpression(site) ? site.expression : site, object: site };
  const remedies = Object.values(sites).map((place): Remedy => ["handle", place]);
  if (!remedies.every((remedy) => m.fallbacks.has(...remedy)))
    refuseUnless({ remedies }, "mutates-input", "this copy cannot be changed in place");
  return sites;
}

/** Copies a document into the regions of a call, and returns a pointer to it. */
export function copiedIntoRegions(m: Machine, document: Expr, site: ts.Node): Expr {
  const sites = regionSitesOf(m, site);
  const contentOf = (entry: Expr): Expr => m.regions.load(ownField(entry, "value"));
  const entries = named("parts", walked(document));
  const entriesOf = (tag: Tag): Expr => shared(filtered(entries, (entry) => is(contentOf(entry), tag)));
  const [arrays, objects] = [entriesOf("array"), entriesOf("object")];
  const pointersTo = (all: Expr, region: ts.Node): Expr =>
    named(
      "pointers",
      mapped(all, (entry, offset) => list([ownField(entry, "path"), m.regions.upcomingPointer(region, offset)])),
    );
  const [toArrays, toObjects] = [pointersTo(arrays, sites.array), pointersTo(objects, sites.object)];
  const copyOf = (part: Expr, path: Expr): Expr =>
    byTag(m.regions.load(part), [
      [SCALAR_TAGS, (scalar): Expr => scalar],
      [["array"], (): Expr => defined(call("lastValue", toArrays, path))],
      [["object"], (): Expr => defined(call("lastValue", toObjects, path))],
    ]);
  const copyBelow = (entry: Expr, step: Expr, part: Expr): Expr =>
    copyOf(part, call("concat", ownField(entry, "path"), list([step])));

  m.regions.allocateAll(sites.array, arrays, (entry) =>
    mapped(narrowed(contentOf(entry), ["array"]), (item, index) => copyBelow(entry, index, item)),
  );
  m.regions.allocateAll(sites.object, objects, (entry) =>
    call(
      "fromEntries",
      mapFields(narrowed(contentOf(entry), ["object"]), (key, part) => list([key, copyBelow(entry, key, part)])),
    ),
  );
  return copyOf(document, list([]));
}
