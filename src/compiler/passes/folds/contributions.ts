// Extracts what one iteration adds to an accumulator, so that a fold can become an aggregate over a list.
import { call } from "../../ir/calls";
import { type Expr, operand, type Variable } from "../../../model/ir/expr";
import { inlined } from "../../ir/functions";
import { and, isPresent, not, or } from "../../ir/logic";
import { memoized, mentions } from "../../../model/ir/traverse";
import { conditional, defined, shared } from "../../ir/values";
import { unwrapped } from "../../ir/fold";

/** An associative operation, for which an iteration's contribution is independent of the earlier iterations. */
export interface Monoid {
  /** Splits a step into the previous accumulator, which may itself be a step, and the list of added values. */
  split(step: Expr, accumulator: Variable): { readonly before?: Expr; readonly added: Expr } | undefined;
  /** Returns the added values for `test ? change : before`, where the test reads `before`. */
  guarded?(test: Expr, change: Expr, before: Expr): Expr | undefined;
  /** The accumulator after combining `initial` with every value in the list `added`. */
  total(initial: Expr, added: Expr): Expr | undefined;
}

/** The list of values that one iteration adds to the accumulator, if the step has the monoid's form. */
export function contributions(monoid: Monoid, step: Expr, accumulator: Variable): Expr | undefined {
  const added = new Contributions(monoid, accumulator).of(step);
  return added && call("concat", ...added);
}

/** Lists that are added in sequence. Steps that extend the same earlier step share a prefix. */
type Added = readonly Expr[] | undefined;

class Contributions {
  readonly of: (step: Expr) => Added = memoized((step) => this.ofStep(step));

  constructor(
    private readonly monoid: Monoid,
    private readonly accumulator: Variable,
  ) {}

  private reads(expr: Expr): boolean {
    return mentions(expr, this.accumulator);
  }

  private after(before: Expr | undefined, added: Expr | undefined): Added {
    const earlier = added && !this.reads(added) ? (before ? this.of(before) : []) : undefined;
    return added && earlier && [...earlier, added];
  }

  private ofStep(step: Expr): Added {
    if (step.kind === "variable" && step.variable === this.accumulator) return [];
    if (this.reads(step)) {
      if (step.kind === "named" || step.kind === "apply")
        return this.of(step.kind === "named" ? step.value : inlined(step));
      if (step.kind === "conditional") return this.ofBranches(step.test, step.whenTrue, step.whenFalse);
      if (step.kind === "otherwise" && !this.reads(step.value)) {
        const value = shared(step.value);
        return this.ofBranches(isPresent(value), defined(value), step.fallback);
      }
    }
    const parts = this.monoid.split(step, this.accumulator);
    return this.after(parts?.before, parts?.added);
  }

  private ofBranches(given: Expr, whenTrue: Expr, whenFalse: Expr): Added {
    if (!this.reads(given)) return either(given, this.of(whenTrue), this.of(whenFalse));
    const test = unwrapped(given);
    if (test.kind === "and" || test.kind === "or") {
      const [first, rest] = [operand(test.operands, 0), test.operands.slice(1)];
      if (this.reads(first)) return undefined;
      const undecided = this.ofBranches(test.kind === "and" ? and(...rest) : or(...rest), whenTrue, whenFalse);
      return test.kind === "and"
        ? either(first, undecided, this.of(whenFalse))
        : either(first, this.of(whenTrue), undecided);
    }
    const guarded = (holds: Expr, change: Expr, before: Expr): Added =>
      this.reads(before) ? this.after(before, this.monoid.guarded?.(holds, change, before)) : undefined;
    return guarded(test, whenTrue, whenFalse) ?? guarded(not(test), whenFalse, whenTrue);
  }
}

function either(test: Expr, whenTrue: Added, whenFalse: Added): Added {
  if (!whenTrue || !whenFalse) return undefined;
  const firstDifference = whenTrue.findIndex((part, index) => part !== whenFalse[index]);
  const common = firstDifference < 0 ? whenTrue.length : firstDifference;
  const own = (parts: readonly Expr[]): Expr => call("concat", ...parts.slice(common));
  return [...whenTrue.slice(0, common), conditional(test, own(whenTrue), own(whenFalse))];
}
