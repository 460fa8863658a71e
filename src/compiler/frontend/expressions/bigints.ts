// The operators of BigInt.
import type ts from "typescript";
import { record, UNREACHABLE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import type { Primitive } from "../../../model/ir/primitives";
import { MAX_BIGINT_SIZE } from "../../../sdk/prelude/bigint";
import { call } from "../../ir/calls";
import { is, not, or } from "../../ir/logic";
import { shared } from "../../ir/values";
import { preludeExport } from "../builtins/prelude";
import { canBeBigInt, constantLimbs, isBigInt, isBigIntTest, isZero, limbsIn, limbsKey } from "../state/bigints";
import { markersOf } from "../state/classes";
import { withType } from "../state/handles";
import { testOf } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { alternativesOf, isExpr, type Value } from "../state/value";
import { limitExponent } from "./powers";

export function newBigInt(m: Machine, limbs: Expr): Expr {
  const type = m.classes.ofValue(preludeExport(m, "bigint", "BigIntMethods"));
  return record([...(type ? markersOf(type) : []), [limbsKey(), limbs]]);
}

const mayBeBigInt = (value: Value): boolean =>
  alternativesOf(value).some((one) => isExpr(one) && canBeBigInt(one.type));

/** Branches on whether a value is a BigInt. */
export function ifBigInt(
  m: Machine,
  given: Value,
  ofBigInt: (limbs: Expr) => Value,
  ofOther: (value: Value) => Value,
): Value {
  if (!mayBeBigInt(given)) return ofOther(given);
  return m.each(given, (one) => {
    if (!isExpr(one) || !canBeBigInt(one.type)) return ofOther(one);
    const value = one.type.length > 1 ? shared(one) : one;
    const others = value.type.filter((variant) => !isBigInt(variant));
    return m.branch(
      isBigIntTest(value),
      () => ofBigInt(limbsIn(value)),
      () => ofOther(withType(value, others)),
    );
  });
}

type Operator = (m: Machine, left: Expr, right: Expr, site: ts.BinaryExpression) => Expr;

const always =
  (primitive: Primitive): Operator =>
  (m, left, right) =>
    newBigInt(m, call(primitive, left, right));

const dividing =
  (primitive: Primitive): Operator =>
  (m, left, given, site) => {
    const right = shared(given);
    m.failIf(isZero(right), site.operatorToken, "RangeError");
    return newBigInt(m, call(primitive, left, right));
  };

export const negated = (limbs: Expr): Expr => call("bigSubtract", constantLimbs(0n), limbs);

/** The right operand of a shift or a power, which has a limit. */
function limited(m: Machine, given: Expr, site: ts.BinaryExpression): Expr {
  const [count, max] = [shared(given), BigInt(MAX_BIGINT_SIZE)];
  const isBeyond = or(call("bigLess", constantLimbs(max), count), call("bigLess", count, constantLimbs(-max)));
  limitExponent(m, isBeyond, site.right);
  return count;
}

const ARITHMETIC: Readonly<Record<string, Operator>> = {
  "+": always("bigAdd"),
  "-": always("bigSubtract"),
  "*": always("bigMultiply"),
  "/": dividing("bigDivide"),
  "%": dividing("bigRemainder"),
  "&": always("bigAnd"),
  "|": always("bigOr"),
  "^": always("bigXor"),
  "<<": (m, left, right, site) => newBigInt(m, call("bigShift", left, limited(m, right, site))),
  ">>": (m, left, right, site) => newBigInt(m, call("bigShift", left, negated(limited(m, right, site)))),
  "**"(m, left, right, site) {
    const exponent = limited(m, right, site);
    m.failIf(call("bigLess", exponent, constantLimbs(0n)), site.operatorToken, "RangeError");
    return newBigInt(m, call("bigPower", left, exponent));
  },
};

const COMPARISONS: Readonly<Record<string, Operator>> = {
  "<": (_, left, right) => call("bigLess", left, right),
  ">": (_, left, right) => call("bigLess", right, left),
  "<=": (_, left, right) => not(call("bigLess", right, left)),
  ">=": (_, left, right) => not(call("bigLess", left, right)),
  "==": (_, left, right) => call("sameNumber", left, right),
  "!=": (_, left, right) => not(call("sameNumber", left, right)),
};

/** Applies an operator to two BigInts, and leaves to `ordinary` the other operands that JavaScript accepts. */
export function withBigInts(
  m: Machine,
  operator: string,
  [left, right]: readonly [Value, Value],
  site: ts.BinaryExpression,
  ordinary: (left: Value, right: Value) => Value,
): Value {
  const operate = ARITHMETIC[operator] ?? COMPARISONS[operator];
  if (!operate || !(mayBeBigInt(left) || mayBeBigInt(right))) return ordinary(left, right);
  function mixed(a: Value, b: Value, other: Value): Value {
    if (operator in COMPARISONS) return ordinary(a, b);
    const isText = testOf(m, other, (value) => is(value, ...(operator === "+" ? (["string"] as const) : [])));
    const fail = (): Value => {
      m.fail(site.operatorToken);
      return UNREACHABLE;
    };
    return m.branch(isText, () => ordinary(m.narrow(a), m.narrow(b)), fail);
  }
  return ifBigInt(
    m,
    left,
    (a) =>
      ifBigInt(
        m,
        right,
        (b) => operate(m, a, b, site),
        (b) => mixed(newBigInt(m, a), b, b),
      ),
    (a) =>
      ifBigInt(
        m,
        right,
        (b) => mixed(a, newBigInt(m, b), a),
        (b) => ordinary(a, b),
      ),
  );
}
