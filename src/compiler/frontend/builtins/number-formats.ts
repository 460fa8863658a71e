// The methods that print a number.
import { literal } from "../../../model/ir/constants";
import { type Expr, numberLiteralOf, unnamed } from "../../../model/ir/expr";
import { call } from "../../ir/calls";
import { equals, is } from "../../ir/logic";
import { conditional, narrowed, shared } from "../../ir/values";
import { refuse } from "../compile-error";
import { toString } from "../expressions/conversions";
import type { Builtins, BuiltinUse } from "./builtin";
import { TO_LOCALE_STRING } from "./locale-formats";
import { callPrelude } from "./prelude";

/** Calls `lower` with a constant in a range, or with each branch of a choice between such constants. */
export function withConstant(
  given: Expr,
  what: string,
  [low, high]: readonly [number, number],
  lower: (constant: number) => Expr,
): Expr {
  const value = unnamed(given);
  const again = (branch: Expr): Expr => withConstant(branch, what, [low, high], lower);
  if (value.kind === "conditional") return conditional(value.test, again(value.whenTrue), again(value.whenFalse));
  const constant = numberLiteralOf(value) ?? NaN;
  return constant >= low && constant <= high
    ? lower(constant)
    : refuse("unsupported-builtin", `${what} must be a constant from ${low} to ${high}`, "use a number literal");
}

function toPrecision(use: BuiltinUse): Expr {
  const number = shared(use.self);
  if (!use.has(0)) return call("text", number);
  return withConstant(use.position(0), "the number of digits", [1, 17], (digits) => {
    const finite = call("toPrecision", narrowed(number, ["integer", "decimal", "quotient"]), literal(digits));
    const nonZero = conditional(is(number, "nan", "infinity"), call("text", number), finite);
    return conditional(equals(number, literal(0)), literal((0).toPrecision(digits)), nonZero);
  });
}

export const NUMBER_METHODS: Builtins = {
  toString: {
    samples: ["x.toString()", "n.toString(16)", "(n * 1e9).toString(2 + Math.abs(k))"],
    note: "In a radix other than 10, a fraction or an integer beyond 2^53 fails the policy.",
    lower: (use: BuiltinUse) =>
      use.has(0)
        ? callPrelude(use, "numbers", "toStringWithRadix", use.self, use.value(0))
        : toString(use.m, use.self, use.site),
  },
  toFixed: {
    samples: ["n.toFixed(2)", "(n / 8).toFixed(1)", "(n / 3).toFixed(n > 2 ? 0 : 2)", "(n / k).toFixed()"],
    note: "The number of digits must be a constant from 0 to 15, or a choice between such constants.",
    lower: (use) =>
      withConstant(use.position(0), "the number of digits", [0, 15], (digits) =>
        call("toFixed", use.self, literal(digits)),
      ),
  },
  toPrecision: {
    samples: ["(n / k).toPrecision(2)", "x.toPrecision(4)"],
    note: "The number of digits must be a constant from 1 to 17, or a choice between such constants.",
    lower: toPrecision,
  },
  toLocaleString: TO_LOCALE_STRING,
  valueOf: { samples: ["x.valueOf()"], lower: (use: BuiltinUse) => use.self },
};
