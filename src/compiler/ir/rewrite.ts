// Rewrites IR expressions: mapping over children, and capture-avoiding substitution.
import { memoized } from "../../support/memo";
import { call } from "./calls";
import { collect, some } from "./comprehensions";
import { list, record, UNREACHABLE } from "../../model/ir/constants";
import { type Clause, type Expr, type ForClause, newVariable, operand, type Variable } from "../../model/ir/expr";
import { fold } from "./fold";
import { apply } from "./functions";
import { and, equals, is, not, or } from "./logic";
import { childrenOf, clauseExpr, mentions, variablesOf } from "../../model/ir/traverse";
import { canBe, type Tag, tagsOf } from "../../model/ir/types";
import { TYPED_BY_FRONT_END } from "./typed-call";
import { conditional, field, named, narrowed, otherwise } from "./values";

/** Expressions in the scope of some clauses. */
export interface Scoped {
  readonly clauses: readonly Clause[];
  readonly exprs: readonly Expr[];
}

/** Whether any clause or expression uses the index of this loop. */
export function usesIndex({ clauses, exprs }: Scoped, { index }: ForClause): boolean {
  return [...clauses.map(clauseExpr), ...exprs].some((expr) => mentions(expr, index));
}

type Transform = (expr: Expr) => Expr;

export function mapClauses(clauses: readonly Clause[], transform: Transform): Clause[] {
  return clauses.map((clause) =>
    clause.kind === "for"
      ? { ...clause, source: transform(clause.source) }
      : { ...clause, test: transform(clause.test) },
  );
}

/** Rebuilds an expression from its transformed children, and simplifies it again. */
export function mapChildren(expr: Expr, transform: Transform): Expr {
  return inPlaceOf(expr, rebuilt(expr, transform));
}

/** Rebuilds only if a child changes, because a constructor may infer a less precise type than the front end. */
export function mapChangedChildren(expr: Expr, transform: Transform): Expr {
  return childrenOf(expr).every((child) => transform(child) === child) ? expr : mapChildren(expr, transform);
}

/** Builds a transform that rewrites each node once, after its children. It keeps every node that it has seen. */
export function rewriting(rewrite: Transform): Transform {
  const transform: Transform = memoized((expr: Expr) => rewrite(mapChangedChildren(expr, transform)));
  return transform;
}

/** Narrows a replacement to the type that the original was known to have at that position. */
export function inPlaceOf(original: Expr, replacement: Expr): Expr {
  const possible = afterFolding(tagsOf(original.type));
  return canBe(replacement.type, ...possible) ? narrowed(replacement, possible) : UNREACHABLE;
}

/** Folding `1 / 2`, or simplifying `x + 0` to `x`, turns a quotient into a decimal. */
export function afterFolding(tags: readonly Tag[]): readonly Tag[] {
  return tags.includes("quotient") ? [...tags, "decimal"] : tags;
}

function rebuilt(expr: Expr, transform: Transform): Expr {
  switch (expr.kind) {
    case "literal":
    case "variable":
    case "input":
      return expr;
    case "named":
      return named(expr.name, transform(expr.value), expr.span);
    case "apply":
      return apply(expr.name, expr.params, expr.args.map(transform), transform(expr.body), expr.span);
    case "list":
      return list(expr.items.map(transform));
    case "record":
      return record(expr.keys.map((key, index) => [key, transform(operand(expr.values, index))]));
    case "field":
      return field(transform(expr.object), transform(expr.key), expr.type);
    case "not":
      return not(transform(expr.operand));
    case "and":
      return and(...expr.operands.map(transform));
    case "or":
      return or(...expr.operands.map(transform));
    case "is":
      return is(transform(expr.operand), ...afterFolding(expr.tags));
    case "equals":
      return equals(transform(expr.left), transform(expr.right));
    case "conditional": {
      const test = transform(expr.test);
      if (test.kind === "literal") return transform(test.value === true ? expr.whenTrue : expr.whenFalse);
      return conditional(test, transform(expr.whenTrue), transform(expr.whenFalse));
    }
    case "otherwise":
      return otherwise(transform(expr.value), transform(expr.fallback));
    case "call": {
      const args = expr.args.map(transform);
      return TYPED_BY_FRONT_END.includes(expr.primitive) ? { ...expr, args } : call(expr.primitive, ...args);
    }
    case "collect":
      return collect(mapClauses(expr.clauses, transform), transform(expr.item));
    case "some":
      return some(mapClauses(expr.clauses, transform));
    case "let":
      return { ...expr, tests: expr.tests.map(transform), value: transform(expr.value), body: transform(expr.body) };
    case "unfold":
      return { ...expr, initial: transform(expr.initial), args: expr.args.map(transform), next: transform(expr.next) };
    case "fold": {
      const [clauses, initial, step] = [
        mapClauses(expr.clauses, transform),
        transform(expr.initial),
        transform(expr.step),
      ];
      return fold({ ...expr, clauses, initial, step });
    }
  }
}

/** Builds a transform that substitutes expressions for free variables. */
export function substitution(values: ReadonlyMap<Variable, Expr | Variable>): Transform {
  const variables = [...values.keys()];
  const transform: Transform = (expr) => (mentions(expr, ...variables) ? replaced(expr) : expr);
  const replaced: Transform = memoized((expr: Expr) => {
    if (expr.kind !== "variable") return mapChildren(avoidingCapture(expr, values), transform);
    const value = values.get(expr.variable) ?? expr;
    return "kind" in value ? inPlaceOf(expr, value) : { ...expr, variable: value };
  });
  return transform;
}

/** Renames a loop's bound variables if the substitution would replace them or they would capture a variable. */
function avoidingCapture(expr: Expr, values: ReadonlyMap<Variable, Expr | Variable>): Expr {
  if (!("clauses" in expr)) return expr;
  const bound = variablesOf(expr.clauses);
  const captures = (value: Expr | Variable): boolean =>
    "kind" in value ? mentions(value, ...bound) : bound.includes(value);
  if (![...values].some(([replaced, value]) => bound.includes(replaced) || captures(value))) return expr;
  if (expr.kind === "some") return { ...expr, clauses: freshened({ clauses: expr.clauses, exprs: [] }).clauses };
  const { clauses, exprs } = freshened({
    clauses: expr.clauses,
    exprs: [expr.kind === "fold" ? expr.step : expr.item],
  });
  return expr.kind === "fold"
    ? { ...expr, clauses, step: operand(exprs, 0) }
    : { ...expr, clauses, item: operand(exprs, 0) };
}

export function substitute(expr: Expr, values: ReadonlyMap<Variable, Expr | Variable>): Expr {
  return substitution(values)(expr);
}

export function substituteIn({ clauses, exprs }: Scoped, values: ReadonlyMap<Variable, Expr | Variable>): Scoped {
  const transform = substitution(values);
  return { clauses: mapClauses(clauses, transform), exprs: exprs.map(transform) };
}

/** A copy with fresh loop variables, which can safely be nested inside the original. */
export function freshened(scoped: Scoped): Scoped {
  const renamed = new Map(variablesOf(scoped.clauses).map((old) => [old, newVariable(old.name)]));
  const rename = (old: Variable): Variable => renamed.get(old) ?? old;
  const { clauses, exprs } = substituteIn(scoped, renamed);
  return {
    clauses: clauses.map((clause) =>
      clause.kind === "for" ? { ...clause, item: rename(clause.item), index: rename(clause.index) } : clause,
    ),
    exprs,
  };
}
