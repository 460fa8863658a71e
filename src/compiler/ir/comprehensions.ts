// Builds and simplifies comprehensions, which are lists of `for` and `if` clauses.
import { call } from "./calls";
import { FALSE, list, literal, TRUE } from "../../model/ir/constants";
import {
  argumentsOf,
  type Clause,
  type Expr,
  type ForClause,
  isEmpty,
  itemsOf,
  newVariable,
  operand,
  stringLiteralOf,
} from "../../model/ir/expr";
import { and, not } from "./logic";
import { freshened, type Scoped, substituteIn } from "./rewrite";
import { clauseExpr, exprKey, mentions } from "../../model/ir/traverse";
import { arrayOf, BOOLEAN, elementOf, INTEGER, isOnly, optional, SCALAR_TAGS } from "../../model/ir/types";
import { conditional, named, otherwise, variable } from "./values";

/** A `for` clause, with expressions for its item and its index. */
export interface Iteration {
  readonly clause: ForClause;
  readonly item: Expr;
  readonly index: Expr;
}

/** Derives a variable name for a list's item, such as "container" for `spec.containers`. */
function singularOf(source: Expr): string {
  if (source.kind === "otherwise") return singularOf(source.value);
  if (source.kind === "call" && source.primitive === "filledList") return singularOf(operand(source.args, 0));
  const plural = source.kind === "field" ? stringLiteralOf(source.key) : "name" in source ? source.name : undefined;
  const lastWord = plural?.match(/[A-Z]?[a-z]+$/)?.[0].toLowerCase() ?? "";
  return /..[^s]s$/.test(lastWord) ? lastWord.replace(/ies$/, "y").replace(/(ss|ias|tus|ch|sh|x)es$|s$/, "$1") : "item";
}

export function over(source: Expr, itemName = singularOf(source), indexName = "i"): Iteration {
  const clause: ForClause = { kind: "for", item: newVariable(itemName), index: newVariable(indexName), source };
  return { clause, item: variable(clause.item, elementOf(source.type)), index: variable(clause.index, INTEGER) };
}

export function where(test: Expr): Clause {
  return { kind: "if", test };
}

export function mapped(source: Expr, transform: (item: Expr, index: Expr) => Expr, name?: string): Expr {
  const { clause, item, index } = over(source, name);
  return collect([clause], transform(item, index));
}

export function filtered(source: Expr, test: (item: Expr, index: Expr) => Expr, name?: string): Expr {
  const { clause, item, index } = over(source, name);
  return collect([clause, where(test(item, index))], item);
}

/** Concatenates the lists that `items` evaluates to in each iteration. */
export function flatCollect(clauses: readonly Clause[], items: Expr): Expr {
  const inner = over(items);
  return collect([...clauses, inner.clause], inner.item);
}

/** `item` in the first iteration that satisfies the clauses, or undefined if there is none. */
export function firstOf(clauses: readonly Clause[], item: Expr): Expr {
  return call("item", collect(clauses, item), literal(0));
}

export function collect(given: readonly Clause[], givenItem: Expr): Expr {
  const simple = simplified({ clauses: given, exprs: [givenItem] });
  if (!simple) return list([]);
  const { clauses } = simple;
  const item = operand(simple.exprs, 0);
  // Computing an item of the empty type throws, so whenever the list is used it is empty.
  if (item.type.length === 0) return list([]);
  if (clauses.every((clause) => clause.kind === "if"))
    return conditional(and(...clauses.map(clauseExpr)), list([item]), list([]));

  const first = operand(clauses, 0);
  if (first.kind === "for" && clauses.length === 1 && item.kind === "variable" && item.variable === first.item) {
    return otherwise(first.source, list([]));
  }
  return unrolled(simple) ?? { kind: "collect", clauses, item, type: arrayOf(item.type) };
}

/** Unrolls a comprehension over a list literal, if every resulting item consists only of literals and variables. */
function unrolled({ clauses: [first, ...clauses], exprs }: Scoped): Expr | undefined {
  const items = first?.kind === "for" ? itemsOf(first.source) : undefined;
  if (first?.kind !== "for" || !items) return undefined;
  const results: Expr[] = [];
  for (const [index, item] of items.entries()) {
    const iteration = substituteIn(
      { clauses, exprs },
      new Map([
        [first.item, item],
        [first.index, literal(index)],
      ]),
    );
    const result = collect(iteration.clauses, operand(iteration.exprs, 0));
    if (!itemsOf(result)?.every(isPlain)) return undefined;
    results.push(result);
  }
  return call("concat", ...results);
}

function isPlain(expr: Expr): boolean {
  if (expr.kind === "list" || expr.kind === "record")
    return (expr.kind === "list" ? expr.items : expr.values).every(isPlain);
  return expr.kind === "literal" || expr.kind === "variable" || (expr.kind === "named" && isPlain(expr.value));
}

export function some(given: readonly Clause[]): Expr {
  const clauses = simplified({ clauses: given, exprs: [] })?.clauses;
  if (!clauses) return FALSE;
  const [first, second, third] = clauses;
  if (!first) return TRUE;
  if (first.kind === "if") return and(first.test, some(clauses.slice(1)));

  const test = second?.kind === "if" && !third ? second.test : undefined;
  if (test?.kind === "equals" && isOnly(elementOf(first.source.type), ...SCALAR_TAGS)) {
    const isItem = (side: Expr): boolean => side.kind === "variable" && side.variable === first.item;
    const other = isItem(test.left) ? test.right : isItem(test.right) ? test.left : undefined;
    if (other && !mentions(other, first.item, first.index))
      return call("includes", otherwise(first.source, list([])), other);
  }
  return { kind: "some", clauses, type: BOOLEAN };
}

/** Drops constant tests and fuses nested comprehensions. Returns undefined if the clauses are unsatisfiable. */
export function simplified(scoped: Scoped): Scoped | undefined {
  const done: Clause[] = [];
  let rest = scoped;
  for (let clause = rest.clauses[0]; clause; clause = rest.clauses[0]) {
    rest = { clauses: rest.clauses.slice(1), exprs: rest.exprs };
    if (clause.kind === "if") {
      const { test } = clause;
      if (test.kind === "literal" && test.value !== true) return undefined;
      if (test.kind !== "literal") done.push(...(test.kind === "and" ? test.operands : [test]).map(where));
      continue;
    }
    if (isEmpty(clause.source) || elementOf(clause.source.type).length === 0) return undefined;
    const joined = fused(clause, rest);
    if (joined) rest = joined;
    else done.push(clause);
  }
  return { clauses: done.filter((clause) => !isImplied(clause, done)), exprs: rest.exprs };
}

/** Whether a clause `x !== a` is redundant because another clause says `x === b` for a different constant. */
function isImplied(clause: Clause, all: readonly Clause[]): boolean {
  const negated = clause.kind === "if" && clause.test.kind === "not" ? clause.test.operand : undefined;
  if (negated?.kind !== "equals" || negated.right.kind !== "literal") return false;
  return all
    .map(clauseExpr)
    .some(
      (test) =>
        test.kind === "equals" &&
        test.right.kind === "literal" &&
        exprKey(test.left) === exprKey(negated.left) &&
        exprKey(test.right) !== exprKey(negated.right),
    );
}

function fused(clause: ForClause, rest: Scoped): Scoped | undefined {
  const { source } = clause;
  const before = (clauses: readonly Clause[], after: Scoped): Scoped => ({
    ...after,
    clauses: [...clauses, ...after.clauses],
  });
  const withItem = (item: Expr): Scoped => substituteIn(rest, new Map([[clause.item, named(clause.item.name, item)]]));

  if (source.kind === "otherwise" && isEmpty(source.fallback))
    return before([{ ...clause, source: source.value }], rest);
  const [unfilled, zero] = argumentsOf(source, "filledList") ?? [];
  if (unfilled && zero) {
    const item = newVariable(clause.item.name);
    const read = otherwise(variable(item, optional(elementOf(source.type))), zero);
    return before([{ ...clause, item, source: unfilled }], withItem(read));
  }
  if (source.kind === "conditional" && (isEmpty(source.whenFalse) || isEmpty(source.whenTrue))) {
    const [test, items] = isEmpty(source.whenFalse)
      ? [source.test, source.whenTrue]
      : [not(source.test), source.whenFalse];
    return before([where(test), { ...clause, source: items }], rest);
  }

  if ([...rest.clauses.map(clauseExpr), ...rest.exprs].some((expr) => mentions(expr, clause.index))) return undefined;
  if (source.kind === "list" && source.items.length === 1) return withItem(operand(source.items, 0));
  if (source.kind !== "collect") return undefined;
  const inner = freshened({ clauses: source.clauses, exprs: [source.item] });
  return before(inner.clauses, withItem(operand(inner.exprs, 0)));
}
