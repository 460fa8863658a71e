import type { Clause, Expr, Variable } from "./expr";

export function clauseExpr(clause: Clause): Expr {
  return clause.kind === "for" ? clause.source : clause.test;
}

export function variablesOf(clauses: readonly Clause[]): Variable[] {
  return clauses.flatMap((clause) => (clause.kind === "for" ? [clause.item, clause.index] : []));
}

export function childrenOf(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case "literal":
    case "variable":
    case "input":
      return [];
    case "named":
      return [expr.value];
    case "apply":
      return [...expr.args, expr.body];
    case "list":
      return expr.items;
    case "record":
      return expr.values;
    case "field":
      return [expr.object, expr.key];
    case "not":
    case "is":
      return [expr.operand];
    case "and":
    case "or":
      return expr.operands;
    case "equals":
      return [expr.left, expr.right];
    case "conditional":
      return [expr.test, expr.whenTrue, expr.whenFalse];
    case "otherwise":
      return [expr.value, expr.fallback];
    case "call":
      return expr.args;
    case "collect":
      return [...expr.clauses.map(clauseExpr), expr.item];
    case "some":
      return expr.clauses.map(clauseExpr);
    case "fold":
      return [expr.initial, ...expr.clauses.map(clauseExpr), expr.step];
  }
}

function boundBy(expr: Expr): readonly Variable[] {
  if (expr.kind === "apply") return expr.params;
  if (expr.kind === "fold") return [expr.accumulator, ...variablesOf(expr.clauses)];
  return "clauses" in expr ? variablesOf(expr.clauses) : [];
}

/** Remembers a function's result for each expression, since a graph would otherwise be walked as a tree. */
export function memoized<Result>(compute: (expr: Expr) => Result): (expr: Expr) => Result {
  const results = new WeakMap<Expr, Result>();
  return (expr) => {
    if (!results.has(expr)) results.set(expr, compute(expr));
    return results.get(expr) as Result;
  };
}

export const freeVariables: (expr: Expr) => ReadonlySet<Variable> = memoized((expr) => {
  if (expr.kind === "variable") return new Set([expr.variable]);
  const free = new Set(childrenOf(expr).flatMap((child) => [...freeVariables(child)]));
  for (const variable of boundBy(expr)) free.delete(variable);
  return free;
});

export function mentions(expr: Expr, ...variables: readonly Variable[]): boolean {
  const free = freeVariables(expr);
  return variables.some((variable) => free.has(variable));
}

/** Builds a test for whether an expression or any part of it passes `test`. */
export function anyPart(test: (expr: Expr) => boolean): (expr: Expr) => boolean {
  const search: (expr: Expr) => boolean = memoized((expr) => test(expr) || childrenOf(expr).some(search));
  return search;
}

/** What sets a node apart from others with the same children. */
function labelOf(expr: Expr): string {
  switch (expr.kind) {
    case "literal":
      return `${typeof expr.value} ${String(expr.value)}`;
    case "input":
      return `input ${expr.name}`;
    case "record":
      return `record ${JSON.stringify(expr.keys)}`;
    case "is":
      return `is ${expr.tags.join()}`;
    case "call":
      return `call ${expr.primitive}`;
    default:
      return "clauses" in expr ? `${expr.kind} ${expr.clauses.map((clause) => clause.kind).join()}` : expr.kind;
  }
}

const keys = new Map<string, string>();

/** Expressions with the same key have the same value. Names and types play no part. */
export const keyOf: (expr: Expr) => string = memoized((expr) => {
  if (expr.kind === "named") return keyOf(expr.value);
  if (expr.kind === "variable") return `#${expr.variable.id}`;
  const structure = `${boundBy(expr)
    .map(({ id }) => id)
    .join()} ${childrenOf(expr).map(keyOf).join()} ${labelOf(expr)}`;
  const key = keys.get(structure) ?? `@${keys.size}`;
  keys.set(structure, key);
  return key;
});

/** Whether two expressions are written alike, whatever their own loops and functions call their variables. */
export function same(a: Expr, b: Expr): boolean {
  const twins = new Map<Variable, Variable | undefined>();
  const compared = new Set<string>();

  function compare(left: Expr, right: Expr): boolean {
    if (left.kind === "named") return compare(left.value, right);
    if (right.kind === "named") return compare(left, right.value);
    if (left.kind === "variable" && right.kind === "variable") {
      return (twins.get(left.variable) ?? left.variable) === right.variable;
    }
    if (labelOf(left) !== labelOf(right)) return false;
    const pair = keyOf(left) + keyOf(right);
    if (compared.has(pair) || (keyOf(left) === keyOf(right) && twins.size === 0)) return true;
    compared.add(pair);
    boundBy(left).forEach((variable, index) => twins.set(variable, boundBy(right)[index]));
    const [lefts, rights] = [childrenOf(left), childrenOf(right)];
    return lefts.length === rights.length && lefts.every((child, index) => compare(child, rights[index] ?? child));
  }
  return compare(a, b);
}
