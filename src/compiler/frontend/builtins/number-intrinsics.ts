import type { Expr } from "../../../model/ir/expr";
import { call } from "../../ir/calls";
import { narrowed } from "../../ir/values";
import { newBigInt } from "../expressions/bigints";
import { limbsIn } from "../state/bigints";
import type { Value } from "../state/value";
import type { BuiltinUse } from "./builtin";
import { refusePrintedDate } from "./dates";

const integer = (use: BuiltinUse, index: number): Expr => narrowed(use.number(index), ["integer"]);

/** Implements the functions of the prelude's numbers, BigInts and dates that are not compiled from their bodies. */
export function numberIntrinsic(name: string): ((use: BuiltinUse) => Value) | undefined {
  return INTRINSICS.get(name);
}

const INTRINSICS = new Map<string, (use: BuiltinUse) => Value>([
  ["binaryExponent", (use): Value => call("binaryExponent", use.number(0))],
  ["integerWithRadix", (use): Value => call("withRadix", integer(use, 0), integer(use, 1))],
  ["bigIntFromDigits", (use): Value => newBigInt(use.m, call("bigParse", use.string(0), integer(use, 1)))],
  ["bigIntFromNumber", (use): Value => newBigInt(use.m, call("bigFromNumber", integer(use, 0)))],
  ["bigIntToDigits", (use): Value => call("bigText", limbsIn(use.expr(0)), integer(use, 1))],
  ["bigIntToNumber", (use): Value => call("bigToNumber", limbsIn(use.expr(0)))],
  ["printLocalTime", (use): Value => refusePrintedDate(use)],
]);
