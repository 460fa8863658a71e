import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { literal } from "../../../model/ir/constants";
import { type Expr, numberLiteralOf } from "../../../model/ir/expr";
import { and, is } from "../../ir/logic";
import type { Primitive } from "../../../model/ir/primitives";
import { canBe, type Tag } from "../../../model/ir/types";
import { conditional, narrowed, shared } from "../../ir/values";
import { toNumber, toString } from "../expressions/conversions";
import { truthOf } from "../state/heap";
import { arithmetic } from "../expressions/operators";
import { refuse } from "../compile-error";
import { listOf } from "../loops/sequences";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";

const FINITE: readonly Tag[] = ["integer", "decimal", "quotient"];

function constant(name: string, value: number): Builtin {
  return { samples: [`x < ${name}`], property: () => literal(value) };
}

function ofOneNumber(primitive: Primitive): Builtin {
  return {
    samples: [`Math.${primitive}(x)`, `Math.${primitive}(n / k)`],
    lower: (use) => call(primitive, use.number(0)),
  };
}

function extreme(primitive: "min" | "max"): Builtin {
  return {
    samples: [`Math.${primitive}(n, x, k / 2)`, `Math.${primitive}(...counts)`, `Math.${primitive}(n, Number(s))`],
    lower: ({ m, args, site }) =>
      call(
        primitive,
        mapped(listOf(m, args), (item) => toNumber(m, item, site)),
      ),
  };
}

function constantArgument(use: BuiltinUse, index: number, what: string, low: number, high: number): Expr {
  const value = use.position(index);
  const number = numberLiteralOf(value) ?? NaN;
  return number >= low && number <= high
    ? value
    : refuse("unsupported-builtin", `${what} must be a constant from ${low} to ${high}`, "use a number literal");
}

export const MATH_FUNCTIONS: Builtins = {
  floor: ofOneNumber("floor"),
  ceil: ofOneNumber("ceil"),
  round: ofOneNumber("round"),
  trunc: ofOneNumber("trunc"),
  abs: ofOneNumber("abs"),
  min: extreme("min"),
  max: extreme("max"),
  pow: {
    samples: ["Math.pow(n % 9, Math.abs(k % 5))"],
    note: "The exponent must be an integer.",
    lower: (use) => arithmetic(use.m, "power", use.expr(0), use.expr(1), use.site),
  },
  sign: {
    samples: ["Math.sign(x)", "Math.sign(n / k)"],
    lower(use) {
      const [number, zero] = [shared(use.number(0)), literal(0)];
      const ifNotPositive = conditional(call("less", number, zero), literal(-1), narrowed(number, ["integer", "nan"]));
      return conditional(call("less", zero, number), literal(1), ifNotPositive);
    },
  },
};

const PARSING: Builtins = {
  parseInt: {
    samples: ["parseInt(s)", "parseInt(s, 10)", "parseInt(s.slice(0, 8), 16)"],
    note: "The radix must be a constant.",
    lower: (use) => call("parseInt", use.string(0), constantArgument(use, 1, "the radix", 0, 36)),
  },
  parseFloat: { samples: ["parseFloat(s)"], lower: (use) => call("parseFloat", use.string(0)) },
};

export const NUMBER_FUNCTIONS: Builtins = {
  ...PARSING,
  isInteger: {
    samples: ["Number.isInteger(x)", "Number.isInteger(n / k)"],
    lower: (use) => is(use.expr(0), "integer"),
  },
  isSafeInteger: {
    samples: ["Number.isSafeInteger(Number(s))"],
    lower(use) {
      const value = shared(use.expr(0));
      if (!canBe(value.type, "integer")) return literal(false);
      return and(
        is(value, "integer"),
        call("lessOrEqual", call("abs", narrowed(value, ["integer"])), literal(Number.MAX_SAFE_INTEGER)),
      );
    },
  },
  isFinite: { samples: ["Number.isFinite(n / k)"], lower: (use) => is(use.expr(0), ...FINITE) },
  isNaN: { samples: ["Number.isNaN(n % k)"], lower: (use) => is(use.expr(0), "nan") },
  MAX_SAFE_INTEGER: constant("Number.MAX_SAFE_INTEGER", Number.MAX_SAFE_INTEGER),
  MIN_SAFE_INTEGER: constant("Number.MIN_SAFE_INTEGER", Number.MIN_SAFE_INTEGER),
  POSITIVE_INFINITY: constant("Number.POSITIVE_INFINITY", Infinity),
  NEGATIVE_INFINITY: constant("Number.NEGATIVE_INFINITY", -Infinity),
  NaN: constant("Number.NaN", NaN),
};

const toStringMethod = (sample: string): Builtin => ({
  samples: [sample],
  maxArguments: 0,
  lower: (use) => toString(use.m, use.self, use.site),
});

export const NUMBER_METHODS: Builtins = {
  toString: toStringMethod("x.toString()"),
  toFixed: {
    samples: ["n.toFixed(2)", "(n / 8).toFixed(1)", "(n / 3).toFixed(2)", "(n / k).toFixed()"],
    note: "The number of digits must be a constant.",
    lower: (use) => call("toFixed", use.self, constantArgument(use, 0, "the number of digits", 0, 15)),
  },
};

export const BOOLEAN_METHODS: Builtins = { toString: toStringMethod("(n > k).toString()") };

export const GLOBAL_FUNCTIONS: Builtins = {
  ...PARSING,
  Number: { samples: ["Number(s)", "Number(n > k)"], lower: (use) => (use.has(0) ? use.number(0) : literal(0)) },
  String: {
    samples: ["String(x)", "String(n / 8)", "String(words[9])"],
    lower: (use) => (use.has(0) ? use.string(0) : literal("")),
  },
  Boolean: { samples: ["Boolean(s)", "Boolean(n % k)"], lower: (use) => truthOf(use.m, use.value(0)) },
  isNaN: { samples: ["isNaN(Number(s))"], lower: (use) => is(use.number(0), "nan") },
  isFinite: { samples: ["isFinite(n / k)"], lower: (use) => is(use.number(0), ...FINITE) },
};
