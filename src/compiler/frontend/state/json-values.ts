// Values that the targets can process whole, without knowing their structure at compile time.
import { typedCall } from "../../ir/typed-call";
import { isWrapper, jsonSourceOf } from "../../../model/ir/located-types";
import { type Expr, newVariable } from "../../../model/ir/expr";
import { variable } from "../../ir/values";
import {
  arrayOf,
  canBe,
  INTEGER,
  isClosed,
  recordOf,
  STRING,
  type Type,
  union,
  type Variant,
} from "../../../model/ir/types";
import { shapeOf } from "../inputs/shape";
import { partsOfVariant, variantsIn } from "./handles";
import type { Machine } from "./symbolic-machine";

/** Whether a value with such a part still has only one representation, which is that of JSON. */
export function isJsonVariant(variant: Variant): boolean {
  return !hasBehaviour(variant) && !canBe([variant], "set", "map", "quotient", "nan", "infinity");
}

/** Whether a value is JSON, and the order of each object's keys is known at run time. */
export function isDocument(type: Type): boolean {
  return [...variantsIn(type)].every((variant) => {
    if (variant.tag !== "object" || isWrapper(variant)) return isJsonVariant(variant);
    if (variant.input) return (shapeOf(variant)?.leadingKeys.length ?? 0) === 0;
    return jsonSourceOf(variant) !== undefined || (isClosed(variant) && variant.fields.size === 0);
  });
}

/** The variants of everything that a value of this type holds, without the pointers on the way. */
export function contentVariants(m: Machine, type: Type): Variant[] {
  const found = variantsIn(type);
  const isPointer = (variant: Variant): boolean => m.regions.cellsOf([variant]).length > 0;
  // The set grows while it is traversed.
  for (const variant of found)
    if (isPointer(variant)) variantsIn(m.regions.load(variable(newVariable("pointer"), [variant])).type, found);
  return [...found].filter((variant) => !isPointer(variant));
}

/** Whether an object is an instance, a function or anything else that is more than its fields. */
export function hasBehaviour(variant: Variant): boolean {
  return (
    variant.tag === "object" && !isWrapper(variant) && [...variant.fields.keys()].some((key) => key.startsWith("\0"))
  );
}

/** Records that all of a value is read, and returns it. */
export function readWhole(value: Expr): Expr {
  for (const variant of variantsIn(value.type)) shapeOf(variant)?.readWhole();
  return value;
}

/** A list of `{ path, value }` for a document and everything in it, in depth-first order. */
export function walked(document: Expr): Expr {
  const variants = [...variantsIn(document.type)];
  const wrapped = variants.filter(isWrapper).flatMap(partsOfVariant).flat();
  const parts = variants.filter((one) => !wrapped.includes(one)).map((one) => shapeOf(one)?.unknownType ?? [one]);
  const entry = recordOf(Object.entries({ path: arrayOf(union(STRING, INTEGER)), value: union(...parts) }));
  return typedCall(arrayOf(entry), "walk", readWhole(document));
}
