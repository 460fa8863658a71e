// `**` and `Math.pow`. A fractional exponent other than a constant 0.5 fails the policy, because no target has one.
import type ts from "typescript";
import { literal } from "../../../model/ir/constants";
import { type Expr, isLiteral } from "../../../model/ir/expr";
import { canBe } from "../../../model/ir/types";
import { isInSdk } from "../../../model/span";
import { call } from "../../ir/calls";
import { computesFraction } from "../../ir/fractions";
import { equals, is, not } from "../../ir/logic";
import { conditional, narrowed, shared } from "../../ir/values";
import { refuse } from "../compile-error";
import { rangeOf } from "../sources";
import type { Machine } from "../state/symbolic-machine";

/** Fails the policy if `isBeyond` holds, and has the reference engine check the same operand. */
export function limitExponent(m: Machine, isBeyond: Expr, operand: ts.Node): void {
  const span = m.spanOf(operand);
  // The prelude checks its own operands.
  if (m.facts.outcomeOf(isBeyond) === false || isInSdk(span)) return;
  m.limits.set(operand, { kind: "exponent", span, operand: rangeOf(operand) });
  m.abortIf(isBeyond, operand);
}

/** `written` is the exponent's source, unless `Math.pow` is called indirectly. */
export function power(m: Machine, base: Expr, given: Expr, site: ts.Node, written?: ts.Node): Expr {
  if (base.kind === "literal" && given.kind === "literal") return call("power", base, given);
  if (isLiteral(given, 0.5)) {
    const radicand = shared(base);
    return conditional(equals(radicand, literal(-Infinity)), literal(Infinity), call("squareRoot", radicand));
  }
  const exponent = shared(given);
  if (canBe(exponent.type, "decimal", "quotient", "infinity")) {
    if (!written || !canBe(exponent.type, "integer"))
      refuse(
        "unsupported-builtin",
        "an exponent must be an integer or 0.5",
        "raise the other side to the inverse power",
      );
    limitExponent(m, not(is(exponent, "integer", "nan")), written);
  }
  if (!isLiteral(given, 2) && computesFraction(base))
    m.warn("inexact-arithmetic", "this raises a fraction to a power", site);
  return conditional(is(exponent, "nan"), literal(NaN), call("power", base, narrowed(exponent, ["integer"])));
}
