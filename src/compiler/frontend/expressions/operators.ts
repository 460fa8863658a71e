import ts from "typescript";
import { call } from "../../ir/calls";
import { literal, UNREACHABLE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, equals, is, isPresent, not, or } from "../../ir/logic";
import type { Primitive } from "../../../model/ir/primitives";
import { canBe, COMPOSITE_TAGS, isOnly, NULLISH_TAGS, NUMBER_TAGS, otherTags, type Tag } from "../../../model/ir/types";
import { conditional, defined, narrowed, shared } from "../../ir/values";
import { byTag, toNumber, toString } from "./conversions";
import { nullishnessOf, peek, testOf } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { hasMember } from "./members";
import { toPrimitive } from "../classes/primitives";
import { keyOfHandle } from "../state/handles";
import { power } from "./powers";
import { canBeBigInt } from "../state/bigints";
import { refuse } from "../compile-error";
import { sameStringified } from "../builtins/stringify";
import { comparable, lacksIdentity, refuseIdentity } from "../state/identity";
import { alternativesOf, isExpr, type Value } from "../state/value";

type Operator = (m: Machine, left: Value, right: Value, site: ts.Node) => Expr;
type Arithmetic = "add" | "subtract" | "multiply" | "divide" | "remainder";

const STRING_LIKE: readonly Tag[] = ["string", ...COMPOSITE_TAGS];

export function arithmetic(m: Machine, primitive: Arithmetic, left: Expr, right: Expr, site: ts.Node): Expr {
  const [a, b] = [toNumber(m, left, site), toNumber(m, right, site)];
  if (a.type.length === 0 || b.type.length === 0) return UNREACHABLE;
  return call(primitive, a, b);
}

const raised: Operator = (m, left, right, site) => {
  const [base, exponent] = [toNumber(m, peek(m, left), site), toNumber(m, peek(m, right), site)];
  if (base.type.length === 0 || exponent.type.length === 0) return UNREACHABLE;
  return power(m, base, exponent, site, ts.isBinaryExpression(site) ? site.right : undefined);
};

function numeric(primitive: Arithmetic): Operator {
  return (m, left, right, site) => arithmetic(m, primitive, peek(m, left), peek(m, right), site);
}

const plus: Operator = (m, left, right, site) => {
  const operands = [left, right].map((value) => peek(m, value));
  const concatenated = (parts: readonly Expr[]): Expr =>
    call("joinTexts", ...parts.map((part) => toString(m, part, site)));
  if (operands.some(({ type }) => type.length > 0 && isOnly(type, ...STRING_LIKE))) return concatenated(operands);
  const isMixed = operands.some(({ type }) => canBe(type, ...STRING_LIKE));
  const [a = UNREACHABLE, b = UNREACHABLE] = isMixed ? operands.map(shared) : operands;
  const sum = arithmetic(m, "add", narrowed(a, otherTags(STRING_LIKE)), narrowed(b, otherTags(STRING_LIKE)), site);
  return isMixed ? conditional(or(is(a, ...STRING_LIKE), is(b, ...STRING_LIKE)), concatenated([a, b]), sum) : sum;
};

export function compare(m: Machine, primitive: "less" | "lessOrEqual", low: Expr, high: Expr, site: ts.Node): Expr {
  if (canBe(low.type, "undefined") || canBe(high.type, "undefined")) {
    const [a, b] = [shared(low), shared(high)];
    if ([a, b].some(({ type }) => isOnly(type, "undefined"))) return literal(false);
    return and(isPresent(a), isPresent(b), compare(m, primitive, defined(a), defined(b), site));
  }
  const asNumbers = (a: Expr, b: Expr): Expr => call(primitive, toNumber(m, a, site), toNumber(m, b, site));
  if (!canBe(low.type, ...STRING_LIKE) || !canBe(high.type, ...STRING_LIKE)) return asNumbers(low, high);
  const [a, b] = [shared(low), shared(high)];
  const asStrings = call(primitive, ...[a, b].map((side) => toString(m, narrowed(side, STRING_LIKE), site)));
  const areStrings = and(is(a, ...STRING_LIKE), is(b, ...STRING_LIKE));
  return areStrings.kind === "literal" ? asStrings : conditional(areStrings, asStrings, asNumbers(a, b));
}

function comparison(primitive: "less" | "lessOrEqual", isMirrored: boolean): Operator {
  return (m, left, right, site) =>
    compare(m, primitive, peek(m, isMirrored ? right : left), peek(m, isMirrored ? left : right), site);
}

function canBeObject(value: Value): boolean {
  return alternativesOf(value).some(
    (alternative) => !isExpr(alternative) || canBe(alternative.type, ...COMPOSITE_TAGS),
  );
}

/** The SameValueZero equality of `includes` and Set, under which NaN equals itself. */
export function sameValue(m: Machine, a: Expr, b: Expr): Expr {
  if (lacksIdentity(m, a) && lacksIdentity(m, b)) refuseIdentity(m, [a, b], "this compares two objects");
  const ofWholes = sameStringified(m, a, b);
  if (ofWholes) return ofWholes;
  const meets = (one: Expr, other: Expr): boolean =>
    canBe(one.type, "quotient") && canBe(other.type, "quotient", "decimal");
  const areBigInts = canBeBigInt(a.type) && canBeBigInt(b.type);
  return meets(a, b) || meets(b, a) || areBigInts ? call("sameNumber", a, b) : equals(a, b);
}

export function strictlyEqual(m: Machine, left: Value, right: Value): Expr {
  if (left.kind === "ref" && right.kind === "ref" && !left.cell.isEntry && !right.cell.isEntry)
    return literal(left.cell === right.cell);
  if (lacksIdentity(m, left) && lacksIdentity(m, right))
    refuseIdentity(m, [left, right], "both operands can be objects");
  return testOf(m, comparable(m, left), (given) =>
    testOf(m, comparable(m, right), (b) => {
      const a = canBe(given.type, "nan") && canBe(b.type, "nan") ? shared(given) : given;
      return and(sameValue(m, a, b), not(canBe(b.type, "nan") ? is(a, "nan") : literal(false)));
    }),
  );
}

/** An object that is compared loosely with a scalar is converted first. */
function scalarOf(m: Machine, given: Value, site: ts.Node): Expr {
  const value = shared(peek(m, toPrimitive(m, given, "default", site)));
  const isPlain = (object: Expr): boolean => isOnly(object.type, "object") && !object.type.some(keyOfHandle);
  return shared(
    byTag(value, [
      [otherTags(COMPOSITE_TAGS), (scalar): Expr => scalar],
      [COMPOSITE_TAGS, (object): Expr => (isPlain(object) ? literal("[object Object]") : toString(m, object, site))],
    ]),
  );
}

const looselyEqual: Operator = (m, left, right, site) => {
  if (isExpr(right) && isOnly(right.type, ...NULLISH_TAGS)) return nullishnessOf(m, left);
  if (isExpr(left) && isOnly(left.type, ...NULLISH_TAGS)) return nullishnessOf(m, right);
  if (canBeObject(left) && canBeObject(right))
    refuse("unsupported-syntax", "`==` would convert an object here, or compare it", "use `===`");
  const [a, b] = [scalarOf(m, left, site), scalarOf(m, right, site)];
  const asNumbers = (one: Expr, other: Expr): Expr =>
    strictlyEqual(m, toNumber(m, one, site), toNumber(m, other, site));
  const against = (one: Expr, ifString: (other: Expr) => Expr): Expr =>
    byTag(b, [
      [NULLISH_TAGS, (): Expr => literal(false)],
      [["string"], ifString],
      [["boolean", ...NUMBER_TAGS], (other): Expr => asNumbers(one, other)],
    ]);
  return byTag(a, [
    [NULLISH_TAGS, (): Expr => is(b, ...NULLISH_TAGS)],
    [["string"], (one): Expr => against(one, (other) => equals(one, other))],
    [["boolean", ...NUMBER_TAGS], (one): Expr => against(one, (other) => asNumbers(one, other))],
  ]);
};

function bitwise(primitive: Primitive): Operator {
  return (m, left, right, site) => call(primitive, ...[left, right].map((side) => toNumber(m, peek(m, side), site)));
}

function negated(operator: Operator): Operator {
  return (...args) => not(operator(...args));
}

/** The operators that evaluate both of their operands. */
export const OPERATORS: Readonly<Record<string, Operator>> = {
  "+": plus,
  "-": numeric("subtract"),
  "*": numeric("multiply"),
  "/": numeric("divide"),
  "%": numeric("remainder"),
  "**": raised,
  "<": comparison("less", false),
  "<=": comparison("lessOrEqual", false),
  ">": comparison("less", true),
  ">=": comparison("lessOrEqual", true),
  "===": strictlyEqual,
  "!==": negated(strictlyEqual),
  "==": looselyEqual,
  "!=": negated(looselyEqual),
  in: (m, key, object, site) => hasMember(m, object, toString(m, peek(m, key), site), site),
  "&": bitwise("bitAnd"),
  "|": bitwise("bitOr"),
  "^": bitwise("bitXor"),
  "<<": bitwise("shiftLeft"),
  ">>": bitwise("shiftRight"),
  ">>>": bitwise("shiftRightUnsigned"),
};
