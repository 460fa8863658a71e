// The methods that print a number.
import { literal } from "../../../model/ir/constants";
import { type Expr, numberLiteralOf, stringLiteralOf, unnamed } from "../../../model/ir/expr";
import { closedFields, isOnly } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { equals, is } from "../../ir/logic";
import { conditional, field, narrowed, shared } from "../../ir/values";
import { refuse } from "../compile-error";
import { toString } from "../expressions/conversions";
import type { Value } from "../state/value";
import type { Builtins, BuiltinUse } from "./builtin";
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

const DECIMALS_OPTIONS = ["minimumFractionDigits", "maximumFractionDigits"];
const MAX_LOCALE_DECIMALS = 5;

function toLocaleString(use: BuiltinUse): Value {
  const [locale, options] = [use.expr(0, literal("en-US")), use.expr(1)];
  const fields = isOnly(options.type, "undefined") ? new Map<string, never>() : closedFields(options.type);
  const given = [...(fields ?? [])].map(
    ([key, type]) => [key, numberLiteralOf(field(options, literal(key), type))] as const,
  );
  const isSupported = ([key, count = NaN]: (typeof given)[number]): boolean =>
    DECIMALS_OPTIONS.includes(key) && Number.isInteger(count) && count >= 0 && count <= MAX_LOCALE_DECIMALS;
  const { minimumFractionDigits: min = 0, maximumFractionDigits: max = Math.max(min, 3) } = Object.fromEntries(given);
  if (!["en", "en-US"].includes(stringLiteralOf(locale) ?? "") || !fields || !given.every(isSupported) || min > max) {
    refuse(
      "unsupported-builtin",
      `toLocaleString() compiles only for "en-US", with constant ${DECIMALS_OPTIONS.join(" and ")} up to ${MAX_LOCALE_DECIMALS}`,
      "use a template, or toFixed()",
    );
  }
  return callPrelude(use, "numbers", "toLocaleString", use.self, literal(min), literal(max));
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
    note: "The number of digits must be a constant, or a choice between constants.",
    lower: (use) =>
      withConstant(use.position(0), "the number of digits", [0, 15], (digits) =>
        call("toFixed", use.self, literal(digits)),
      ),
  },
  toPrecision: {
    samples: ["(n / k).toPrecision(2)", "x.toPrecision(4)"],
    note: "The number of digits must be a constant, or a choice between constants.",
    lower: toPrecision,
  },
  toLocaleString: {
    samples: ["(n * 123456).toLocaleString()", "(x - 9).toLocaleString('en-US', { maximumFractionDigits: 0 })"],
    note: 'The locale is always "en-US". The only options are `minimumFractionDigits` and `maximumFractionDigits`.',
    lower: toLocaleString,
  },
  valueOf: { samples: ["x.valueOf()"], lower: (use: BuiltinUse) => use.self },
};
