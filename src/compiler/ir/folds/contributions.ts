import { call } from "../calls";
import { list } from "../constants";
import { type Expr, type ExprOf, operand, unnamed, type Variable } from "../expr";
import { inlined } from "../functions";
import { and, isPresent, not, or } from "../logic";
import { mentions } from "../traverse";
import { conditional, defined, shared } from "../values";
import { isVariable } from "./fold";

/** A way of combining values in which a round's share does not depend on the rounds before it. */
export interface Monoid {
  /** Takes a step apart into the accumulator so far, which may itself be a step, and a list of what is added. */
  split(step: Expr, accumulator: Variable): { readonly before?: Expr; readonly added: Expr } | undefined;
  /** For `test ? change : before`, where the test reads `before`: a list of what is added to it. */
  guarded?(test: Expr, change: Expr, before: Expr): Expr | undefined;
  /** The accumulator after everything in the list `added`. */
  total(initial: Expr, added: Expr): Expr | undefined;
}

/** The list of what one round adds to the accumulator, if the step is of the monoid's form. */
export function contributions(monoid: Monoid, written: Expr, accumulator: Variable): Expr | undefined {
  if (isVariable(written, accumulator)) return list([]);
  const step = mentions(written, accumulator) ? unnamed(written) : written;
  if (step.kind === "apply" && mentions(step, accumulator)) return contributions(monoid, inlined(step), accumulator);
  if (step.kind === "conditional" && mentions(step, accumulator)) return ofBranches(monoid, step, accumulator);

  if (step.kind === "otherwise" && !mentions(step.value, accumulator) && mentions(step.fallback, accumulator)) {
    const value = shared(step.value);
    return ofBranches(
      monoid,
      { test: isPresent(value), whenTrue: defined(value), whenFalse: step.fallback },
      accumulator,
    );
  }

  const parts = monoid.split(step, accumulator);
  if (!parts || mentions(parts.added, accumulator)) return undefined;
  const earlier = parts.before ? contributions(monoid, parts.before, accumulator) : list([]);
  return earlier && call("concat", earlier, parts.added);
}

type Branches = Pick<ExprOf<"conditional">, "test" | "whenTrue" | "whenFalse">;

function ofBranches(
  monoid: Monoid,
  { test: written, whenTrue, whenFalse }: Branches,
  accumulator: Variable,
): Expr | undefined {
  if (!mentions(written, accumulator)) {
    const [ifTrue, ifFalse] = [whenTrue, whenFalse].map((side) => contributions(monoid, side, accumulator));
    return ifTrue && ifFalse && conditional(written, ifTrue, ifFalse);
  }

  const test = unnamed(written);
  const branches = (inner: Expr, ifTrue: Expr, ifFalse: Expr): Expr | undefined =>
    ofBranches(monoid, { test: inner, whenTrue: ifTrue, whenFalse: ifFalse }, accumulator);
  if (test.kind === "apply") return branches(inlined(test), whenTrue, whenFalse);
  if (test.kind === "and" || test.kind === "or") {
    const [first, rest] = [operand(test.operands, 0), test.operands.slice(1)];
    if (mentions(first, accumulator)) return undefined;
    const undecided = branches(test.kind === "and" ? and(...rest) : or(...rest), whenTrue, whenFalse);
    const decided = contributions(monoid, test.kind === "and" ? whenFalse : whenTrue, accumulator);
    if (!undecided || !decided) return undefined;
    return test.kind === "and" ? conditional(first, undecided, decided) : conditional(first, decided, undecided);
  }

  const guarded = (holds: Expr, change: Expr, before: Expr): Expr | undefined => {
    const added = mentions(before, accumulator) ? monoid.guarded?.(holds, change, before) : undefined;
    const earlier = added && !mentions(added, accumulator) ? contributions(monoid, before, accumulator) : undefined;
    return added && earlier && call("concat", earlier, added);
  };
  return guarded(test, whenTrue, whenFalse) ?? guarded(not(test), whenFalse, whenTrue);
}
