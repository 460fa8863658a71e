import type { Expr } from "../../../model/ir/expr";
import { childrenOf } from "../../../model/ir/traverse";
import { isReference, named } from "../../ir/values";

/** Gives a test the name of the value that it replaces, so that it too is computed once. */
export function testNamedAfter(value: Expr, test: Expr): Expr {
  if (value.kind !== "named" || isSimple(test)) return test;
  return named(value.name, test, value.span);
}

function isSimple(test: Expr): boolean {
  if (test.kind === "not") return isSimple(test.operand);
  return ["is", "equals", "call"].includes(test.kind) ? childrenOf(test).every(isReference) : isReference(test);
}
