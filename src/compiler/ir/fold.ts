import { simplified, where } from "./comprehensions";
import { type Expr, type ExprOf, operand, unnamed, type Variable } from "../../model/ir/expr";
import { inlined } from "./functions";
import { and, not } from "./logic";
import { freshened, substitute } from "./rewrite";
import { clauseExpr, mentions } from "../../model/ir/traverse";
import { conditional } from "./values";

export type Fold = ExprOf<"fold">;

/** A loop with no closed form is unrolled if it is known to have at most this many iterations. */
export const MAX_UNROLLED = 16;

export function isVariable(expr: Expr, variable: Variable): boolean {
  const value = unnamed(expr);
  return value.kind === "variable" && value.variable === variable;
}

/** Strips the bindings around an expression, and inlines it if it is a function call. */
export function unwrapped(expr: Expr): Expr {
  const value = unnamed(expr);
  return value.kind === "apply" ? unwrapped(inlined(value)) : value;
}

/** Builds a fold. Conditions and inner loops that only select iterations move from the step into the clauses. */
export function fold(given: Fold): Expr {
  const simple = simplified({ clauses: given.clauses, exprs: [given.step] });
  const { accumulator } = given;
  if (!simple || isVariable(given.step, accumulator)) return given.initial;
  const current: Fold = { ...given, clauses: simple.clauses, step: operand(simple.exprs, 0) };
  const step = unnamed(current.step);

  if (step.kind === "conditional" && [step.whenTrue, step.whenFalse].some((side) => isVariable(side, accumulator))) {
    const [test, change] = isVariable(step.whenFalse, accumulator)
      ? [step.test, step.whenTrue]
      : [not(step.test), step.whenFalse];
    const tests = test.kind === "and" ? test.operands : [test];
    const dependent = tests.findIndex((part) => mentions(part, accumulator));
    if (dependent !== 0) {
      const [outside, inside] = dependent < 0 ? [tests, []] : [tests.slice(0, dependent), tests.slice(dependent)];
      const unchanged = change === step.whenTrue ? step.whenFalse : step.whenTrue;
      const clauses = [...current.clauses, ...outside.map(where)];
      return fold({ ...current, clauses, step: conditional(and(...inside), change, unchanged) });
    }
  }

  if (step.kind === "fold" && isVariable(step.initial, accumulator)) {
    if (![...step.clauses.map(clauseExpr), step.step].some((part) => mentions(part, accumulator))) {
      const inner = freshened({ clauses: step.clauses, exprs: [step.step] });
      const innerStep = substitute(operand(inner.exprs, 0), new Map([[step.accumulator, accumulator]]));
      return fold({ ...current, clauses: [...current.clauses, ...inner.clauses], step: innerStep });
    }
  }
  return current;
}
