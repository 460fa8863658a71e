// Moves a test of a plain field of the request before the loops and costly tests that lead to an effect.
import { type Clause, type Expr, type InputName, stringLiteralOf } from "../../model/ir/expr";
import type { Program, Reads } from "../../model/ir/program";
import { childrenOf, clauseExpr, memoized } from "../../model/ir/traverse";
import { canBe } from "../../model/ir/types";

/** Every request has these, so no test can have narrowed their types. */
const ALWAYS_PRESENT: readonly InputName[] = ["object", "params", "operation", "workloadKind", "workloadMetadata"];

export function cheapTestsFirst(program: Program): Program {
  /** The reads at an access path that is safe to evaluate under any condition, or true if it has none. */
  function safePath(expr: Expr): Reads | boolean {
    if (expr.kind === "input" && expr.name !== "serverMinor")
      return ALWAYS_PRESENT.includes(expr.name) && (program.reads.get(expr.name) ?? true);
    if (expr.kind !== "field") return false;
    const [key, holder] = [stringLiteralOf(expr.key), safePath(expr.object)];
    const reads =
      key === undefined || typeof holder === "boolean" ? undefined : (holder.fields.get(key) ?? holder.rest);
    // With one JSON type other than number, all that an earlier test can have narrowed is whether the field is present.
    if (reads?.types.length !== 1 || reads.types.includes("number")) return false;
    const isRequired = reads.absence === "malformed" && !canBe(expr.object.type, "undefined");
    return (isRequired || canBe(expr.type, "undefined")) && reads;
  }

  const isSafe: (test: Expr) => boolean = memoized((test) => {
    if (["named", "not", "and", "or"].includes(test.kind)) return childrenOf(test).every(isSafe);
    const isOperand = (part: Expr): boolean => part.kind === "literal" || safePath(part) !== false;
    return (test.kind === "is" || test.kind === "equals") && childrenOf(test).every(isOperand);
  });

  const effects = program.effects.map((effect) => {
    const start = effect.path.findIndex(isCostly);
    const [before, rest] = start < 0 ? [effect.path, []] : [effect.path.slice(0, start), effect.path.slice(start)];
    const isMoved = (clause: Clause): boolean => clause.kind === "if" && isSafe(clause.test);
    return { ...effect, path: [...before, ...rest.filter(isMoved), ...rest.filter((clause) => !isMoved(clause))] };
  });
  return { ...program, effects };
}

const isCostly = (clause: Clause): boolean => clause.kind === "for" || alwaysLoops(clauseExpr(clause));

/** Whether evaluating a test starts with a loop or a function. A later operand of `&&` or `||` is often skipped. */
const alwaysLoops: (expr: Expr) => boolean = memoized((expr) => {
  if (expr.kind === "apply" || "clauses" in expr) return true;
  const isLazy = expr.kind === "and" || expr.kind === "or" || expr.kind === "conditional";
  return childrenOf(expr)
    .slice(0, isLazy ? 1 : undefined)
    .some(alwaysLoops);
});
