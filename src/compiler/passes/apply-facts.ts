// Removes the tests and branches that the tests before them have decided.
import { constantOf, literal } from "../../model/ir/constants";
import { type Expr, unnamed } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { exprKey } from "../../model/ir/traverse";
import { canBe, isOnly, optional } from "../../model/ir/types";
import { type Condition, rewriteUnderConditions } from "../ir/conditions";
import { equals, not } from "../ir/logic";
import { isReference, otherwise } from "../ir/values";

/** How many levels of `&&` and `||` are opened at each use, which bounds the work. */
const MAX_DEPTH = 2;

export function applyFacts(program: Program): Program {
  return rewriteUnderConditions(program, { resolve });
}

function resolve(expr: Expr, condition: Condition, isAtEveryUse: boolean): Expr | undefined {
  if (expr.kind === "literal" || condition.tests.length === 0) return undefined;
  const outcome = isOnly(expr.type, "boolean") ? outcomeOf(expr, condition) : undefined;
  if (outcome !== undefined) return literal(outcome);
  const chosen = chosenPart(unnamed(expr), condition);
  if (!chosen) return undefined;
  // A value that other uses still need whole is read from there, so that its branch is not computed twice.
  const isFree = (isReference(chosen) && chosen.kind !== "named") || constantOf(chosen) !== undefined;
  return isFree || (isAtEveryUse && expr.kind !== "named") ? chosen : undefined;
}

function chosenPart(expr: Expr, condition: Condition): Expr | undefined {
  if (expr.kind === "conditional") {
    const outcome = outcomeOf(expr.test, condition);
    return outcome === undefined ? undefined : outcome ? expr.whenTrue : expr.whenFalse;
  }
  if (expr.kind !== "otherwise") return undefined;
  const { type } = condition.facts().narrow(expr.value);
  if (type.length === 0) return undefined;
  if (isOnly(type, "undefined")) return expr.fallback;
  // The value takes the type of the whole, which excludes undefined only if the fallback's does.
  return canBe(type, "undefined") ? undefined : expr.value;
}

function outcomeOf(test: Expr, condition: Condition, depth = 0): boolean | undefined {
  const known = condition.facts().outcomeOf(test);
  if (known !== undefined || depth > MAX_DEPTH) return known;
  if (test.kind === "not") {
    const opposite = outcomeOf(test.operand, condition, depth);
    return opposite === undefined ? undefined : !opposite;
  }
  if (test.kind !== "and" && test.kind !== "or") return isKnownToDiffer(test, condition) ? false : undefined;
  // The negation of `a && b` is recorded as `!a || !b`.
  const negation = condition.facts().outcomeOf(not(test));
  if (negation !== undefined) return !negation;
  const decisive = test.kind === "or";
  const outcomes = test.operands.map((part) => outcomeOf(part, condition, depth + 1));
  return outcomes.includes(decisive) ? decisive : outcomes.includes(undefined) ? undefined : !decisive;
}

/** Whether the test compares a value with a constant that the value is known not to be. */
function isKnownToDiffer(test: Expr, condition: Condition): boolean {
  if (test.kind !== "equals" || test.right.kind !== "literal") return false;
  const { left, right } = test;
  // `(x ?? "") !== ""` is how `if (x)` tests a string.
  if (condition.facts().outcomeOf(equals(otherwise({ ...left, type: optional(left.type) }, right), right)) === false)
    return true;
  return condition.tests.some(
    (known) =>
      known.kind === "equals" &&
      known.right.kind === "literal" &&
      exprKey(known.left) === exprKey(left) &&
      exprKey(known.right) !== exprKey(right),
  );
}
