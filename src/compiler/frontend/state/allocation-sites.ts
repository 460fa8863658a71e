// Connects each array, object, function and pattern to the expression that created it. An error about such a value
// then names that expression as the place to use a handle.
import type ts from "typescript";
import { closedFields, NUMBER_TAGS, type Type, type Variant } from "../../../model/ir/types";
import { memoized } from "../../../support/memo";
import { boxSiteOf } from "../expressions/captures";
import type { Remedy } from "../fallbacks";
import { deepCopiesFor } from "./copies";
import { partsOfVariant } from "./handles";
import { copyOf } from "./heap";
import { isData, snapshotIn } from "./snapshot";
import type { Machine } from "./symbolic-machine";
import { alternativesOf, type Cell, type Code, type Content, contentIn, isExpr, type Ref, type Value } from "./value";

/** Gives the result of an expression its handle, if it needs one. It is new if its cell comes after `lastCell`. */
export function createdAt(m: Machine, site: ts.Node, value: Value, lastCell: number): Value {
  if (isCode(value)) return m.fallbacks.has("handle", siteOfCode(value)) ? m.functionHandles.pack(value) : value;
  const isNew = (one: Content): one is Ref =>
    one.kind === "ref" && one.cell.serial > lastCell && lacksSite(m, one.cell);
  const created = m.isLoading ? [] : alternativesOf(value).filter(isNew);
  if (created.length > 0 && m.fallbacks.has("handle", site))
    return m.each(value, (one) => (isNew(one) ? m.regions.allocate(site, copyOf(m, one)) : one));
  for (const { cell } of created) m.sites.set(cell, site);
  return value;
}

function lacksSite(m: Machine, cell: Cell): boolean {
  const isMatch = cell.initial.kind === "tuple" && cell.initial.extras !== undefined;
  return !m.sites.has(cell) && !cell.isEntry && !cell.viewOf && !cell.frozen && !isMatch;
}

function isCode(value: Content): value is Code {
  return value.kind === "closure" || value.kind === "regex" || (value.kind === "native" && value.isUnique === true);
}

function siteOfCode(value: Code): ts.Node | string {
  return value.kind === "closure" ? value.declaration : value.kind === "regex" ? value.node : value.name;
}

/** Asks for a handle wherever these values may have been created. */
export function handlesFor(m: Machine, culprits: readonly Content[]): Remedy[] {
  const sites = culprits.flatMap(alternativesOf).flatMap((culprit): (ts.Node | string)[] => {
    if (isCode(culprit)) return [siteOfCode(culprit)];
    if (isExpr(culprit)) {
      const boxes = m.functionHandles.nestingVariablesIn(culprit.type).flatMap((symbol) => boxSiteOf(symbol) ?? []);
      return [...boxes, ...sitesOfCopies(m, culprit.type)];
    }
    if (culprit.kind !== "ref") return [];
    const site = m.sites.get(culprit.cell);
    return site ? [site] : sitesOfCopies(m, typeOfCell(culprit.cell));
  });
  return [...sites.map((site): Remedy => ["handle", site]), ...deepCopiesFor(culprits)];
}

/** A copy does not say where it came from, so this finds every copied value that has a fitting type. */
function sitesOfCopies(m: Machine, type: Type): ts.Node[] {
  const copied = [...m.sites].filter(([cell]) => cell.frozen || cell.isEntry);
  return copied
    .filter(([cell]) =>
      (cell.frozen ? typeOfCopy(cell) : typeOfCell(cell)).some((variant) => fitsAny(variant, type, 0)),
    )
    .map(([, site]) => site);
}

const typeOfCopy = memoized(typeOfCell, new WeakMap<Cell, Type>());

function typeOfCell(cell: Cell): Type {
  const store = cell.copiedIn ?? new Map<Cell, Content>();
  const content = contentIn(store, cell);
  return isData(store, content) ? snapshotIn(store, content).type : [];
}

const MAX_COMPARED_DEPTH = 2;

function fitsAny(variant: Variant, type: Type, depth: number): boolean {
  return type.some((other) => {
    if (NUMBER_TAGS.includes(variant.tag)) return NUMBER_TAGS.includes(other.tag);
    if (variant.tag !== other.tag) return false;
    // The input and parsed JSON were not created by the policy, but a list of parts of the input may be.
    if (depth === 0 && (("json" in other && other.json) ?? ("input" in other && other.input))) return variant === other;
    if (variant.tag === "object") {
      const [own, others] = [closedFields([variant]), closedFields([other])];
      return !own || !others || [...own.keys()].every((key) => others.has(key));
    }
    const [[items = []], [otherItems = []]] = [partsOfVariant(variant), partsOfVariant(other)];
    return depth === MAX_COMPARED_DEPTH || items.every((item) => fitsAny(item, otherItems, depth + 1));
  });
}
