import type { Expr } from "../../../model/ir/expr";
import { childrenOf } from "../../../model/ir/traverse";
import { isReference, named } from "../../ir/values";

/** Names a test that replaces the author's value, as `hasOwner` for `owner`, so that it too is computed once. */
export function testNamedAfter(value: Expr, test: Expr): Expr {
  if (value.kind !== "named" || isSimple(test)) return test;
  const name = value.name && `has${value.name.charAt(0).toUpperCase()}${value.name.slice(1)}`;
  return named(name, test, value.span);
}

function isSimple(test: Expr): boolean {
  if (test.kind === "not") return isSimple(test.operand);
  return ["is", "equals", "call"].includes(test.kind) ? childrenOf(test).every(isReference) : isReference(test);
}
