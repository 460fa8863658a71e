// Read-only analyses of IR expressions: children, free variables and structural equality.
import { createHash, randomUUID } from "node:crypto";
import { memoized as memoizedBy } from "../../support/memo";
import type { Clause, Expr, Variable } from "./expr";
import type { Program } from "./program";

export function clauseExpr(clause: Clause): Expr {
  return clause.kind === "for" ? clause.source : clause.test;
}

/** Every expression in a program's effects. */
export function exprsOf({ effects }: Program): Expr[] {
  return effects.flatMap(({ path, value }) => [...path.map(clauseExpr), value]);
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
    case "let":
      return [...expr.tests, expr.value, expr.body];
    case "unfold":
      return [expr.initial, ...expr.args, expr.next];
    case "fold":
      return [expr.initial, ...expr.clauses.map(clauseExpr), expr.step];
  }
}

/** The children of a node, without a function's body or a loop's step, which many nodes can share. */
export function operandsOf(expr: Expr): readonly Expr[] {
  return expr.kind === "apply" || expr.kind === "unfold" ? childrenOf(expr).slice(0, -1) : childrenOf(expr);
}

/** The variables that a node binds. */
export function boundBy(expr: Expr): readonly Variable[] {
  if (expr.kind === "apply") return expr.params;
  if (expr.kind === "let") return [expr.variable];
  if (expr.kind === "unfold") return [expr.state, ...expr.params];
  if (expr.kind === "fold") return [expr.accumulator, ...variablesOf(expr.clauses)];
  return "clauses" in expr ? variablesOf(expr.clauses) : [];
}

/** Caches a function's result for each node, so that shared subexpressions are visited only once. */
export function memoized<Result>(compute: (expr: Expr) => Result): (expr: Expr) => Result {
  return memoizedBy(compute, new WeakMap());
}

/** Like `memoized`, but does not cache leaves, for which computing the result is cheaper than storing it. */
function memoizedAboveLeaves<Result extends object | string | boolean>(
  compute: (expr: Expr) => Result,
): (expr: Expr) => Result {
  const remembered = memoizedBy(compute, new WeakMap<Expr, Result>());
  return (expr) =>
    expr.kind === "literal" || expr.kind === "variable" || expr.kind === "input" ? compute(expr) : remembered(expr);
}

const NO_VARIABLES: ReadonlySet<Variable> = new Set();
const singletonSet = memoizedBy((variable: Variable): ReadonlySet<Variable> => new Set([variable]), new WeakMap());

/** To avoid allocation, an expression reuses a child's set whenever the two are equal. */
export const freeVariables: (expr: Expr) => ReadonlySet<Variable> = memoizedAboveLeaves((expr) => {
  if (expr.kind === "variable") return singletonSet(expr.variable);
  const inside = childrenOf(expr).map(freeVariables).reduce(unionOf, NO_VARIABLES);
  const bound = boundBy(expr);
  return bound.length === 0 ? inside : new Set([...inside].filter((variable) => !bound.includes(variable)));
});

function unionOf(a: ReadonlySet<Variable>, b: ReadonlySet<Variable>): ReadonlySet<Variable> {
  if (a.size === 0) return b;
  for (const variable of b) if (!a.has(variable)) return new Set([...a, ...b]);
  return a;
}

export function mentions(expr: Expr, ...variables: readonly Variable[]): boolean {
  const free = freeVariables(expr);
  return variables.some((variable) => free.has(variable));
}

/** Builds a predicate that is true if an expression or any of its subexpressions passes `test`. */
export function anyPart(test: (expr: Expr) => boolean): (expr: Expr) => boolean {
  const search: (expr: Expr) => boolean = memoizedAboveLeaves((expr) => test(expr) || childrenOf(expr).some(search));
  return search;
}

/** What distinguishes a node from other nodes that have the same children. */
export function nodeLabel(expr: Expr): string {
  switch (expr.kind) {
    case "literal":
      // Unreachable code is an `undefined` without a type, and must never stand in for a real one.
      if (expr.type.length === 0) return "unreachable";
      return typeof expr.value === "string" ? JSON.stringify(expr.value) : String(expr.value);
    case "input":
      return `input ${expr.name}`;
    case "record":
      return `record ${JSON.stringify(expr.keys)}`;
    case "unfold":
      return `unfold ${expr.limit}`;
    case "is":
      return `is ${expr.tags.join()}`;
    case "call":
      return `call ${expr.primitive}`;
    default:
      return "clauses" in expr ? `${expr.kind} ${expr.clauses.map((clause) => clause.kind).join()}` : expr.kind;
  }
}

/** A string that stands for a variable's identity. It differs between runs, so it must never affect the output. */
export const variableKey: (variable: Variable) => string = memoizedBy(() => `#${randomUUID()}`, new WeakMap());

const MAX_UNHASHED_LENGTH = 200;

/**
 * Expressions with the same key have the same value. Names and types are ignored. A key spells out the expression's
 * structure, or is a digest of that if it is long. Use it only to compare: it contains `variableKey`s.
 */
export const exprKey: (expr: Expr) => string = memoizedAboveLeaves((expr) => {
  if (expr.kind === "named") return exprKey(expr.value);
  if (expr.kind === "variable") return variableKey(expr.variable);
  let structure = `(${nodeLabel(expr)} `;
  for (const variable of boundBy(expr)) structure += variableKey(variable);
  for (const child of childrenOf(expr)) structure += exprKey(child);
  return structure.length < MAX_UNHASHED_LENGTH
    ? `${structure})`
    : `@${createHash("sha256").update(structure).digest("base64url")}`;
});

/** Alpha-equivalence: whether two expressions are equal up to the renaming of their bound variables. */
export function same(a: Expr, b: Expr): boolean {
  const renaming = new Map<Variable, Variable | undefined>();
  const compared = new Set<string>();

  function compare(left: Expr, right: Expr): boolean {
    if (left.kind === "named") return compare(left.value, right);
    if (right.kind === "named") return compare(left, right.value);
    if (left.kind === "variable" && right.kind === "variable") {
      return (renaming.get(left.variable) ?? left.variable) === right.variable;
    }
    if (nodeLabel(left) !== nodeLabel(right)) return false;
    const pair = exprKey(left) + exprKey(right);
    if (compared.has(pair) || (exprKey(left) === exprKey(right) && renaming.size === 0)) return true;
    compared.add(pair);
    boundBy(left).forEach((variable, index) => renaming.set(variable, boundBy(right)[index]));
    const [lefts, rights] = [childrenOf(left), childrenOf(right)];
    return lefts.length === rights.length && lefts.every((child, index) => compare(child, rights[index] ?? child));
  }
  return compare(a, b);
}
