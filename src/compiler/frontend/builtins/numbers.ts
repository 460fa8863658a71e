import ts from "typescript";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { literal } from "../../../model/ir/constants";
import { and, is } from "../../ir/logic";
import type { Primitive } from "../../../model/ir/primitives";
import { canBe, type Tag } from "../../../model/ir/types";
import { conditional, narrowed, shared } from "../../ir/values";
import { toNumber, toString } from "../expressions/conversions";
import { truthOf } from "../state/heap";
import { power } from "../expressions/powers";
import { listOf } from "../loops/sequences";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { withConstant } from "./number-formats";
import { callPrelude, fromPrelude } from "./prelude";

const FINITE: readonly Tag[] = ["integer", "decimal", "quotient"];

function constant(name: string, value: number): Builtin {
  return { samples: [`x < ${name}`], property: () => literal(value) };
}

function ofOneNumber(primitive: Primitive): Builtin {
  return {
    samples: [
      `Math.${primitive}(x)`,
      `Math.${primitive}(n / k)`,
      `(Math.${primitive} as (...all: number[]) => number)(...counts)`,
    ],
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

function inPrelude(module: string, name: string, sample: string, arity = 1): Builtin {
  return {
    samples: [sample],
    lower: (use) => callPrelude(use, module, name, ...Array.from({ length: arity }, (_, index) => use.number(index))),
  };
}

const CONSTANTS = ["E", "LN2", "LN10", "LOG2E", "LOG10E", "PI", "SQRT1_2", "SQRT2"] as const;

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
    note: "An exponent that is neither an integer nor the constant 0.5 fails the policy.",
    lower(use) {
      const { m, site } = use;
      const isDirect = ts.isCallExpression(site) && site.expression.getText() === "Math.pow";
      const written = isDirect && !site.arguments.some(ts.isSpreadElement) ? site.arguments[1] : undefined;
      return power(m, use.number(0), use.number(1), site, written);
    },
  },
  sqrt: { samples: ["Math.sqrt(x)"], lower: (use) => call("squareRoot", use.number(0)) },
  hypot: { samples: ["Math.hypot(n, k)"], lower: fromPrelude("numbers", "hypot") },
  exp: inPrelude("logarithms", "exp", "Math.exp(x)"),
  log: inPrelude("logarithms", "log", "Math.log(n)"),
  log2: inPrelude("logarithms", "log2", "Math.log2(k)"),
  log10: inPrelude("logarithms", "log10", "Math.log10(x)"),
  imul: inPrelude("numbers", "imul", "Math.imul(n, 2166136261)", 2),
  clz32: inPrelude("numbers", "clz32", "Math.clz32(n)"),
  ...Object.fromEntries(CONSTANTS.map((name) => [name, constant(`Math.${name}`, Math[name])])),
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
    lower: (use) => {
      const text = use.string(0);
      return withConstant(use.position(1), "the radix", [0, 36], (radix) => call("parseInt", text, literal(radix)));
    },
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
  EPSILON: constant("Number.EPSILON", Number.EPSILON),
  MAX_VALUE: constant("Number.MAX_VALUE", Number.MAX_VALUE),
  NaN: constant("Number.NaN", NaN),
};

export const BOOLEAN_METHODS: Builtins = {
  toString: { samples: ["(n > k).toString()"], lower: (use: BuiltinUse) => toString(use.m, use.self, use.site) },
};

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
