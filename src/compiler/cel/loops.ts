// Lowers the IR's `for` and `if` clauses to CEL macros.
import type { Clause, Expr, ForClause } from "../../model/ir/expr";
import { clauseExpr, mentions } from "../../model/ir/traverse";
import { lower, lowerScoped, withShared } from "./expressions";
import { valueOrElse } from "./fields";
import { exists, flattened, type Iteration, mapped, type Names } from "./macros";
import { INDEX, ITEM, type Name } from "./names";
import type { Order, Scope } from "./scope";
import { and, at, equals, list, method, number, size, type Term, ternary, string, TRUE } from "./syntax";
import { isConstant } from "./terms";

type Macro<Result> = (source: Term, names: Names, body: (item: Term, index: Term) => Result) => Term;

/** Describes how the iterations of some clauses are combined into one value. */
interface Reduction {
  /** The expressions that are evaluated in each iteration that passes every test. */
  readonly exprs: readonly Expr[];
  readonly order: Order;
  innermost(scope: Scope): Term;
  guarded(test: Term, rest: Term): Term;
  looped(scope: Scope, clause: ForClause, rest: readonly Clause[]): Term;
}

function reduced(scope: Scope, [clause, ...rest]: readonly Clause[], reduction: Reduction): Term {
  if (clause === undefined) return reduction.innermost(scope);
  return withShared(scope, clauseExpr(clause), [...rest.map(clauseExpr), ...reduction.exprs], (inner) =>
    clause.kind === "if"
      ? reduction.guarded(lower(inner, clause.test), reduced(inner, rest, reduction))
      : reduction.looped(inner, clause, rest),
  );
}

/** What the front end calls a loop's variables where the author gave them no names. */
const PLACEHOLDERS = ["", "i", "item", "piece"];

export const itemName = (name: string): Name => (PLACEHOLDERS.includes(name) ? ITEM : name);

export function namesOf({ index, item }: ForClause): readonly [Name, Name] {
  return [PLACEHOLDERS.includes(index.name) ? INDEX : index.name, itemName(item.name)];
}

/** A loop's source, in which undefined counts as an empty list. */
export function rangeOf(scope: Scope, source: Expr, order: Order): Term {
  return valueOrElse(scope, source, list([]), order);
}

function loop<Result>(
  macro: Macro<Result>,
  scope: Scope,
  clause: ForClause,
  { rest, exprs, order }: { rest: readonly Clause[] } & Pick<Reduction, "exprs" | "order">,
  body: (scope: Scope) => Result,
): Term {
  const { source, item, index } = clause;
  const isIndexed = [...rest.map(clauseExpr), ...exprs].some((expr) => mentions(expr, index));
  const names = namesOf(clause);
  return macro(rangeOf(scope, source, isIndexed ? "ordered" : order), isIndexed ? names : names[1], (one, at) => {
    const inner = scope.withVariable(item, one, scope.isDecoded(source));
    return body(isIndexed ? inner.withVariable(index, at) : inner);
  });
}

/** Whether any iteration passes all the clauses. */
export function anyIteration(scope: Scope, clauses: readonly Clause[]): Term {
  const reduction: Reduction = {
    exprs: [],
    order: "any order",
    innermost: () => TRUE,
    guarded: and,
    looped: (outer, clause, rest) =>
      loop(exists, outer, clause, { ...reduction, rest }, (inner) => reduced(inner, rest, reduction)),
  };
  return reduced(scope, clauses, reduction);
}

/** Splits `test ? value : ''` into a filter and a value. An iteration that is filtered out appends nothing. */
function filteredBy(text: Term): Iteration {
  const isGuarded = text.kind === "conditional" && isConstant(text.parts[2], "");
  return isGuarded ? { test: text.parts[0], value: text.parts[1] } : { value: text };
}

/** Concatenates, in any order, the strings that `line` returns for the iterations that pass the clauses. */
export function concatenated(
  scope: Scope,
  clauses: readonly Clause[],
  exprs: readonly Expr[],
  line: (terms: Term[]) => Term,
): Term {
  const reduction: Reduction = {
    exprs,
    order: "any order",
    innermost: (inner) => line(exprs.map((expr) => lowerScoped(inner, expr))),
    guarded(test, rest) {
      const inner = filteredBy(rest);
      return ternary(and(test, inner.test ?? TRUE), inner.value, string(""));
    },
    looped(outer, clause, rest) {
      const each = loop(mapped, outer, clause, { ...reduction, rest }, (inner) =>
        filteredBy(reduced(inner, rest, reduction)),
      );
      return method(each, "join", "string");
    },
  };
  return reduced(scope, clauses, reduction);
}

/** The list of `item` for each iteration that passes the clauses. */
export function collected(scope: Scope, clauses: readonly Clause[], item: Expr, order: Order): Term {
  const reduction: Reduction = {
    exprs: [item],
    order,
    innermost: (inner) => list([lowerScoped(inner, item)]),
    guarded: (test, rest) => ternary(test, rest, { ...list([]), type: rest.type }),
    looped(outer, clause, rest) {
      const over = (body: (scope: Scope) => Iteration | Term): Term =>
        loop(mapped, outer, clause, { ...reduction, rest }, body);
      const tests = rest.flatMap((other) => (other.kind === "if" ? [other.test] : []));
      if (tests.length < rest.length) return flattened(over((inner) => reduced(inner, rest, reduction)));

      // A macro's filter and value cannot share a binding. If they need one, each iteration yields zero or one item.
      const isShared = tests.some((test) => outer.shared(test, [item]).length > outer.shared(test, []).length);
      if (!isShared)
        return over((inner) => ({
          test: rest.length > 0 ? anyIteration(inner, rest) : undefined,
          value: lowerScoped(inner, item),
        }));
      const iterations = over((inner) => reduced(inner, rest, reduction));
      return mapped(iterations, ITEM, (found) => ({
        test: equals(size(found), number(1)),
        value: at(found, number(0)),
      }));
    },
  };
  return reduced(scope, clauses, reduction);
}
