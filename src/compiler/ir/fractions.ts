import type { Expr } from "../../model/ir/expr";
import { anyPart } from "../../model/ir/traverse";
import { canBe, canBeFraction } from "../../model/ir/types";

const hasSourceOfFractions = anyPart(({ kind, type }) => canBe(type, kind === "literal" ? "decimal" : "quotient"));

/** Whether the policy itself makes a number fractional. A port that is merely typed as `number` is not. */
export function computesFraction(number: Expr): boolean {
  return canBeFraction(number.type) && hasSourceOfFractions(number);
}
