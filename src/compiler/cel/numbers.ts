// JavaScript's numbers. An integer may be an int or a double at run time, so each operation converts its operands.
import { BIGINT_PRIMITIVES } from "../../model/ir/bigints";
import { type Expr, numberLiteralOf, operand } from "../../model/ir/expr";
import { canBe, elementOf, isOnly } from "../../model/ir/types";
import { inexpressible, unsupported, type Lowering } from "./lowering";
import { all, bind, indexesOf, mapped } from "./macros";
import { ITEM } from "./names";
import {
  and,
  as,
  binary,
  call,
  double,
  equals,
  list,
  listOf,
  method,
  not,
  number,
  or,
  type Term,
  ternary,
  string,
  TRUE,
  withoutDyn,
} from "./syntax";
import { type CelType, intIn, type Operator } from "./terms";

const isInteger = ({ type }: Expr): boolean => isOnly(type, "integer");

export const asInt = (term: Term): Term => (term.type === "int" ? term : call("int", "int", as("double", term)));

export function asDouble(term: Term): Term {
  if (term.type === "double") return term;
  const constant = intIn(term);
  return constant === undefined ? call("double", "double", as("int", term)) : double(constant);
}

/** `value` must be a simple term, because it is repeated. */
export const isNotNaN = (value: Term): Term => equals(value, value);

/** Numeric equality in which, unlike with `==`, NaN equals NaN. */
export function isSameNumber(left: Term, right: Term): Term {
  return bind("left", left, (a) => bind("right", right, (b) => or(equals(a, b), not(or(isNotNaN(a), isNotNaN(b))))));
}

/** Whether a simple double is in the safe integer range. Ordering NaN is an error, but `&&` absorbs it. */
export function isSafe(value: Term): Term {
  const max = Number.MAX_SAFE_INTEGER;
  return and(isNotNaN(value), binary(value, "<=", double(max)), binary(value, ">=", double(-max)));
}

const truncated = (value: Term): Term => asDouble(asInt(value));

/** Whether a simple double is an integer. From 2^53 on, every finite double is. */
export function isIntegral(value: Term): Term {
  return ternary(
    isSafe(value),
    equals(truncated(value), value),
    equals(binary(value, "-", value, "double"), double(0)),
  );
}

const arithmetic =
  (operator: Operator): Lowering =>
  ({ args }, left, right) =>
    args.every(isInteger) && left.type !== "double" && right.type !== "double"
      ? binary(asInt(left), operator, asInt(right), "int")
      : binary(asDouble(left), operator, asDouble(right), "double");

/** `adjust` computes the result from the number and its integer part. */
function rounded(value: Term, adjust: (exact: Term, whole: Term) => Term): Term {
  return bind("exact", asDouble(value), (exact) => ternary(isSafe(exact), adjust(exact, truncated(exact)), exact));
}

const stepped = (whole: Term, test: Term, by: Operator): Term =>
  ternary(test, binary(whole, by, double(1), "double"), whole);
const floor = (value: Term): Term => rounded(value, (exact, whole) => stepped(whole, binary(whole, ">", exact), "-"));
const trunc = (value: Term): Term => rounded(value, (_, whole) => whole);

const remainder: Lowering = ({ args }, left, right) => {
  if (args.every(isInteger) && (numberLiteralOf(operand(args, 1)) ?? 0) !== 0)
    return binary(asInt(left), "%", asInt(right), "int");
  return bind("dividend", asDouble(left), (a) =>
    bind("divisor", asDouble(right), (b) => {
      const areWhole = and(
        ...[a, b].map((one) => and(isSafe(one), equals(truncated(one), one))),
        equals(b, double(0), "!="),
      );
      const general = bind("times", trunc(binary(a, "/", b, "double")), (times) =>
        ternary(equals(times, double(0)), a, binary(a, "-", binary(b, "*", times, "double"), "double")),
      );
      return ternary(areWhole, asDouble(binary(asInt(a), "%", asInt(b), "int")), general);
    }),
  );
};

const intToString = (whole: Term): Term => call("string", "string", asInt(whole));
export const parsed = (...parts: Term[]): Term =>
  call(
    "double",
    "double",
    parts.reduce((all, part) => binary(all, "+", part, "string")),
  );

/** CEL has no power operator, but `double()` parses decimal exponents and, as in Go, hexadecimal ones. */
function powerOf(base: number, exponent: Term): Term | undefined {
  const bits = Math.log2(base);
  if (base === 10) return parsed(string("1e"), intToString(exponent));
  return Number.isInteger(bits)
    ? parsed(string("0x1p"), intToString(binary(asInt(exponent), "*", number(bits), "int")))
    : undefined;
}

const MAX_FACTORS = 8;

const power: Lowering = ({ args }, base, exponent) => {
  const [constantBase, times] = args.map(numberLiteralOf);
  if (times !== undefined && times >= 0 && times <= MAX_FACTORS) {
    return bind("base", asDouble(base), (factor) =>
      Array.from({ length: times }).reduce<Term>((product) => binary(product, "*", factor, "double"), double(1)),
    );
  }
  return (
    powerOf(constantBase ?? NaN, exponent) ??
    inexpressible(
      "it raises a number other than 10 or 2 to a power, which CEL cannot; use a table, or a constant exponent up to 8",
    )
  );
};

/** A list of numbers with each one converted to a type. */
function converted(items: Term, type: CelType, convert: (item: Term) => Term): Term {
  if (items.type === listOf(type)) return items;
  return items.kind === "list"
    ? list(items.parts.map((item) => convert(withoutDyn(item))))
    : mapped(items, ITEM, convert);
}

function extreme(name: "min" | "max"): Lowering {
  return ({ args, type }, items) => {
    const numbers = elementOf(operand(args, 0).type);
    if (isOnly(type, "integer")) return method(converted(items, "int", asInt), name, "int");
    const start = list([double(name === "min" ? Infinity : -Infinity)]);
    const given = converted(items, "double", asDouble);
    const doubles = given.kind === "list" && given.parts.length > 0 ? given : binary(start, "+", given, "list<double>");
    if (!canBe(numbers, "nan")) return method(doubles, name, "double");
    return bind("numbers", doubles, (each) =>
      ternary(all(each, ITEM, isNotNaN), method(each, name, "double"), double(NaN)),
    );
  };
}

function sum(items: Term, isOfIntegers: boolean): Term {
  const [zero, convert] = isOfIntegers ? [number(0), asInt] : [double(0), asDouble];
  const numbers = converted(items, zero.type, convert);
  // The sum of an empty list is the int 0, whatever the list's type.
  return method(isOfIntegers ? numbers : binary(list([zero]), "+", numbers, numbers.type), "sum", zero.type);
}

function ordering(operator: Operator): Lowering {
  return ({ args }, left, right) => {
    const compared = (a: Term, b: Term): Term =>
      binary(a.type === b.type || b.type === "dyn" ? a : as("dyn", a), operator, b);
    if (!args.some(({ type }) => canBe(type, "nan"))) return compared(left, right);
    const unlessNaN = (at: number, value: Term): Term =>
      canBe(operand(args, at).type, "nan") ? isNotNaN(value) : TRUE;
    return bind("left", left, (a) =>
      bind("right", right, (b) => and(unlessNaN(0, a), unlessNaN(1, b), compared(a, b))),
    );
  };
}

export const SPACE = String.raw`\t-\r \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}`;

export const matches = (subject: Term, pattern: string): Term =>
  method(as("string", subject), "matches", "bool", string(pattern));
export const find = (subject: Term, pattern: string): Term =>
  method(as("string", subject), "find", "string", string(pattern));
export const trimmed = (subject: Term): Term => find(subject, `(?s)[^${SPACE}](.*[^${SPACE}])?`);

/** The square of this length exceeds the most iterations that a counted loop may run. */
const XS = "x".repeat(101);

/** A string of `length` times "x", up to about 10,000. It replaces `lists.range`, which the API server lacks. */
export function repeatedX(length: Term): Term {
  return bind("length", asInt(length), (wanted) =>
    bind("marks", string(XS), (marks) => {
      const cut = (whole: Term, end: Term): Term => method(whole, "substring", "string", number(0), end);
      const each = cut(marks, binary(binary(wanted, "/", number(XS.length), "int"), "+", number(1), "int"));
      return ternary(
        binary(wanted, "<=", number(0)),
        string(""),
        cut(method(marks, "replace", "string", string("x"), each), wanted),
      );
    }),
  );
}

const BIGINTS = Object.fromEntries(
  Object.keys(BIGINT_PRIMITIVES).map((name) => [
    name,
    unsupported("BigInt", "use numbers, which are exact up to 2^53"),
  ]),
) as Record<keyof typeof BIGINT_PRIMITIVES, Lowering>;

export const NUMBERS = {
  ...BIGINTS,
  toPrecision: unsupported("toPrecision", "use toFixed"),
  withRadix: unsupported("toString with a radix", "look each digit up in a string"),
  squareRoot: unsupported("a square root", "compare the squares"),
  binaryExponent: unsupported("a logarithm", "compare with the powers"),
  add: arithmetic("+"),
  subtract: arithmetic("-"),
  multiply: arithmetic("*"),
  divide: (_, left, right): Term => binary(asDouble(left), "/", asDouble(right), "double"),
  remainder,
  power,
  wholePower: power,
  floor: (_, value): Term => floor(value),
  ceil: (_, value): Term => rounded(value, (exact, whole) => stepped(whole, binary(whole, "<", exact), "+")),
  round: (_, value): Term =>
    rounded(value, (exact) =>
      bind("below", floor(exact), (below) =>
        stepped(below, binary(binary(exact, "-", below, "double"), ">=", double(0.5)), "+"),
      ),
    ),
  trunc: (_, value): Term => trunc(value),
  abs: (_, value): Term =>
    bind("signed", asDouble(value), (signed) =>
      ternary(and(isNotNaN(signed), binary(signed, "<", double(0))), binary(double(0), "-", signed, "double"), signed),
    ),
  toIndex: (_, value): Term =>
    bind("exact", asDouble(value), (exact) => {
      const beyond = ternary(
        binary(exact, "<", double(0)),
        number(-Number.MAX_SAFE_INTEGER),
        number(Number.MAX_SAFE_INTEGER),
      );
      return ternary(isSafe(exact), asInt(exact), ternary(isNotNaN(exact), beyond, number(0)));
    }),
  toDouble: (_, value): Term => value,
  sum: ({ args }, items): Term => sum(items, isOnly(elementOf(operand(args, 0).type), "integer")),
  product: unsupported("a product over a loop", "add up instead, or multiply a fixed number of values"),
  min: extreme("min"),
  max: extreme("max"),
  less: ordering("<"),
  lessOrEqual: ordering("<="),
  sameNumber: (_, left, right): Term => isSameNumber(left, right),
  range: (_, length): Term => indexesOf(method(repeatedX(length), "split", "list<string>", string(""))),
} satisfies Record<string, Lowering>;
