// A loop over undefined has no iterations, so `list?.find(...)` and the like need no test of their own.
import { type Expr, type ExprOf, isLiteral, itemsOf, operand } from "../../../model/ir/expr";
import { keysOfOptional, loopOver } from "./conjunctions";
import { searchIn } from "./searches";

export function withoutAbsenceTest(expr: Expr): Expr | undefined {
  if (expr.kind !== "conditional") return undefined;
  const [test, whenAbsent, whenPresent] =
    expr.test.kind === "not"
      ? [expr.test.operand, expr.whenFalse, expr.whenTrue]
      : [expr.test, expr.whenTrue, expr.whenFalse];
  if (test.kind !== "is" || test.tags.join() !== "undefined") return undefined;

  const value = whenPresent.kind === "named" && whenPresent.name === "" ? whenPresent.value : whenPresent;
  if (itemsOf(whenAbsent)?.length === 0)
    return value.kind === "collect" ? overOptional(test.operand, value) : keysOfOptional(test.operand, value);
  const search = value.kind === "call" && isLiteral(whenAbsent, undefined) ? searchIn(value) : undefined;
  const items = search && overOptional(test.operand, search);
  return items && value.kind === "call" ? { ...value, args: value.args.with(0, items), type: expr.type } : undefined;
}

function overOptional(subject: Expr, items: ExprOf<"collect">): Expr | undefined {
  const first = operand(items.clauses, 0);
  const loop = first.kind === "for" ? loopOver(subject, first) : undefined;
  return loop && { ...items, clauses: items.clauses.with(0, loop) };
}
