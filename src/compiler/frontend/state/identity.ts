// Decides whether the targets' `==`, which compares contents, gives the result of JavaScript's `===` on objects.
import type ts from "typescript";
import { same } from "../../../model/ir/traverse";
import { call } from "../../ir/calls";
import { jsonSourceOf } from "../../../model/ir/located-types";
import { record } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { canBe, COMPOSITE_TAGS, type Variant } from "../../../model/ir/types";
import { refuseUnless } from "../compile-error";
import type { Remedy } from "../fallbacks";
import { POSITIONS_EVERYWHERE, positionsAt } from "../inputs/positions";
import { shapeOf } from "../inputs/shape";
import { handlesFor } from "./allocation-sites";
import { isBigInt } from "./bigints";
import type { Machine } from "./symbolic-machine";
import { alternativesOf, type Cell, type Content, isExpr, type Value } from "./value";
import { SERIAL } from "../classes/keys";
import { isSingleton } from "./function-handles";
import { keyOfHandle } from "./handles";
import { asItem, contentOf } from "./heap";
import { mergeValues } from "./merge";
import { isData } from "./snapshot";

/** Gives a position to every object and array that JSON.parse returns. */
export const PARSED_POSITIONS: Remedy = positionsAt(["JSON.parse"]);

export function usesPositions(m: Machine): boolean {
  return m.fallbacks.keysOf("identity").length > 0;
}

function hasPosition(variant: Variant): boolean {
  return (
    variant.tag === "object" && (shapeOf(variant)?.hasPosition ?? jsonSourceOf(variant)?.startsWith("located")) === true
  );
}

/** Whether a variant is a class, or an instance or a function that exists once. */
function isUnique(m: Machine, variant: Variant): boolean {
  const key = keyOfHandle(variant) ?? "";
  return (
    variant.tag === "object" &&
    (variant.fields.has(SERIAL) || m.classes.isHandle(key) || m.functionHandles.isUnique(key))
  );
}

/** Replaces each instance of a module by its contents, and each function by its handle. These identify it. */
export function comparable(m: Machine, value: Value): Value {
  if (value.kind === "choice")
    return mergeValues(value.test, comparable(m, value.whenTrue), comparable(m, value.whenFalse));
  if (isSingleton(value)) return m.functionHandles.pack(value);
  const content = contentOf(m, value);
  return content.kind === "struct" && content.fields.has(SERIAL) && isData(m.store, value) ? asItem(m, value) : value;
}

function anonymousVariants(m: Machine, { type }: Expr): Variant[] {
  return type.filter(
    (variant) =>
      canBe([variant], ...COMPOSITE_TAGS) &&
      !isBigInt(variant) &&
      m.regions.cellsOf([variant]).length === 0 &&
      !hasPosition(variant) &&
      !isUnique(m, variant),
  );
}

/** Whether a value can be an object that has no identity at run time. */
export function lacksIdentity(m: Machine, value: Value): boolean {
  return alternativesOf(comparable(m, value)).some((one) => !isExpr(one) || anonymousVariants(m, one).length > 0);
}

/** The literal in a module's top-level code that may have created a value, unless it has an identity already. */
function moduleLiteralOf(m: Machine, value: Content): ts.Node | undefined {
  const isSource = (cell: Cell): boolean => {
    const ref = { kind: "ref", cell } as const;
    return isExpr(value)
      ? isData(m.store, ref) && same(asItem(m, ref), value)
      : value.kind === "ref" && value.cell === cell;
  };
  return [...m.moduleSites].find(([cell, site]) => !m.fallbacks.has("identity", site) && isSource(cell))?.[1];
}

/** Refuses to compare values that all lack an identity. It is enough that one of them gets it. */
export function refuseIdentity(m: Machine, sides: readonly Value[], message: string): never {
  const mayBeOwn = handlesFor(m, sides).some((remedy) => remedy[0] === "handle" && !m.fallbacks.has(...remedy));
  const remedyFor = (variant: Variant): Remedy | undefined => {
    const [shape, source] = [shapeOf(variant), jsonSourceOf(variant)];
    if (shape) return positionsAt(shape.location);
    if (source) return source === "parsed" ? PARSED_POSITIONS : source === "input" ? POSITIONS_EVERYWHERE : undefined;
    // The type of an array does not say whether it is from the input.
    return variant.tag === "array" && !mayBeOwn ? POSITIONS_EVERYWHERE : undefined;
  };
  const needs = sides.map((side) =>
    alternativesOf(side).flatMap((one): (Remedy | undefined)[] => {
      const literal = moduleLiteralOf(m, one);
      if (literal) return [["identity", literal]];
      return isExpr(one) ? anonymousVariants(m, one).map(remedyFor) : [undefined];
    }),
  );
  const complete = needs.filter((remedies) => remedies.every((remedy) => remedy !== undefined));
  const cheapest = complete.find((remedies) => !remedies.includes(POSITIONS_EVERYWHERE)) ?? complete[0];
  const remedies = needs.flat().filter((remedy) => remedy !== undefined);
  return refuseUnless(cheapest ? { remedies: cheapest } : { remedies, culprits: sides }, "object-identity", message);
}

/** The fields of an object for a copy of it, which must have neither its position nor a type that promises one. */
export function withoutPosition(object: Expr): Expr {
  return object.type.some(hasPosition) ? call("merge", record([]), call("withoutNulls", object)) : object;
}
