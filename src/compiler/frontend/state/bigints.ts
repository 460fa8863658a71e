// A BigInt is an immutable instance of a class in the prelude, with its limbs under a hidden key.
import { fromConstant, literal } from "../../../model/ir/constants";
import { limbsOf } from "../../../model/ir/bigints";
import type { Expr } from "../../../model/ir/expr";
import { arrayOf, INTEGER, type Type, type Variant } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { and, not, truthy } from "../../ir/logic";
import { field, shared } from "../../ir/values";
import { handleKey, keyTest, withType } from "./handles";

export const limbsKey = (): string => handleKey("limbs");

export function isBigInt(variant: Variant): boolean {
  return variant.tag === "object" && variant.fields.has(limbsKey());
}

export function canBeBigInt(type: Type): boolean {
  return type.some(isBigInt);
}

export function isBigIntTest(value: Expr): Expr {
  return keyTest(value, limbsKey());
}

/** The limbs of a value that is known to be a BigInt. */
export function limbsIn(value: Expr): Expr {
  return field(withType(value, value.type.filter(isBigInt)), literal(limbsKey()), arrayOf(INTEGER));
}

export function constantLimbs(value: bigint): Expr {
  return fromConstant(limbsOf(value));
}

export function isZero(limbs: Expr): Expr {
  return call("sameNumber", limbs, constantLimbs(0n));
}

/** Like `truthy`, which takes any object for true. */
export function truthyUnlessZero(given: Expr): Expr {
  if (!canBeBigInt(given.type)) return truthy(given);
  const value = shared(given);
  return and(truthy(value), not(and(isBigIntTest(value), isZero(limbsIn(value)))));
}
