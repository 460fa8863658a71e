// An operation on a conditional moves into its branches where they decide it.
import { ABSENT, constantOf } from "../../../model/ir/constants";
import { type Expr, type ExprOf, isLiteral, unnamed } from "../../../model/ir/expr";
import { childrenOf, memoized } from "../../../model/ir/traverse";
import { isOnly } from "../../../model/ir/types";
import { is, not } from "../../ir/logic";
import { mapChildren } from "../../ir/rewrite";
import { conditional, field, isReference } from "../../ir/values";
import { testNamedAfter } from "./test-name";

export function intoBranches(expr: Expr): Expr | undefined {
  const [operand, other] = childrenOf(expr).filter((child) => !constantOf(child));
  const choice = operand && !other ? unnamed(operand) : undefined;
  if (!operand || choice?.kind !== "conditional") return undefined;
  if (expr.kind === "is") return typeTest(expr, choice);
  if (expr.kind === "field") return operand === expr.object ? optionalChain(expr, choice) : undefined;
  const isOperation =
    expr.kind === "call" || expr.kind === "equals" || (expr.kind === "otherwise" && operand === expr.value);
  if (!isOperation || ![choice.whenTrue, choice.whenFalse].every(({ kind }) => kind === "literal")) return undefined;
  // A named conditional has other uses, for which its test is computed again.
  if (operand !== choice && (!isCheap(choice.test) || (expr.kind === "call" && !isOnly(expr.type, "boolean"))))
    return undefined;
  // Narrowing shows that a branch is never taken here, and the operation may not be defined for its value.
  if (!fits(choice, operand)) return undefined;
  const within = (branch: Expr): Expr => mapChildren(expr, (child) => (child === operand ? branch : child));
  const [whenTrue, whenFalse] = [within(choice.whenTrue), within(choice.whenFalse)];
  return constantOf(whenTrue) && constantOf(whenFalse) ? conditional(choice.test, whenTrue, whenFalse) : undefined;
}

function fits({ whenTrue, whenFalse }: ExprOf<"conditional">, { type }: Expr): boolean {
  return [whenTrue, whenFalse].every((branch) => isOnly(branch.type, ...type.map(({ tag }) => tag)));
}

const isCheap: (test: Expr) => boolean = memoized(
  (test) =>
    isReference(test) || (["not", "and", "or", "is", "equals"].includes(test.kind) && childrenOf(test).every(isCheap)),
);

/** `(test ? value : undefined) === undefined` is `!test`, if the value is never undefined. */
function typeTest({ operand, tags }: ExprOf<"is">, choice: ExprOf<"conditional">): Expr | undefined {
  const isDecided = (branch: Expr): boolean =>
    branch.kind === "conditional"
      ? [branch.whenTrue, branch.whenFalse].every(isDecided)
      : is(branch, ...tags).kind === "literal";
  if (operand.kind !== "named" || tags.join() !== "undefined" || !isDecided(choice)) return undefined;
  return not(testNamedAfter(operand, not(is(choice, ...tags))));
}

/** `(a === undefined ? undefined : a.b).c` is the access path `a?.b.c`. */
function optionalChain({ key, type }: ExprOf<"field">, choice: ExprOf<"conditional">): Expr | undefined {
  if (!isLiteral(choice.whenTrue, undefined)) return undefined;
  const chain = conditional(choice.test, ABSENT, field(choice.whenFalse, key, type));
  return chain.kind === "field" ? chain : undefined;
}
