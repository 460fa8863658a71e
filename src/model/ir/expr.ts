import type { Span } from "../span";
import type { Primitive } from "./primitives";
import type { Tag, Type } from "./types";

/**
 * A pure expression. It has no effects and cannot fail: what can go wrong in JavaScript is a separate `Effect`.
 * Subexpressions are shared, so an expression is a graph. Build them with the constructors beside this file,
 * which simplify as they go.
 */
export type Expr = Node & { readonly type: Type };

export type ExprOf<Kind extends Expr["kind"]> = Extract<Expr, { readonly kind: Kind }>;

export type Scalar = undefined | null | boolean | number | string;

/** What the engine gives a policy. */
export type InputName =
  | "object"
  | "oldObject"
  | "params"
  | "operation"
  | "subResource"
  | "userInfo"
  | "workloadKind"
  | "workloadMetadata"
  | "replicas";

/** A loop's item or index, or a function's parameter. */
export interface Variable {
  readonly id: number;
  readonly name: string;
}

type Node =
  | { readonly kind: "literal"; readonly value: Scalar }
  | { readonly kind: "variable"; readonly variable: Variable }
  | { readonly kind: "input"; readonly name: InputName }
  /** A value under the author's name for it. A back end computes it once, where it is first needed. */
  | { readonly kind: "named"; readonly name: string; readonly value: Expr; readonly span?: Span }
  /** A call of one of the author's functions, specialised to its arguments' types. */
  | {
      readonly kind: "apply";
      readonly name: string;
      readonly params: readonly Variable[];
      readonly args: readonly Expr[];
      readonly body: Expr;
      readonly span: Span;
    }
  | { readonly kind: "list"; readonly items: readonly Expr[] }
  | { readonly kind: "record"; readonly keys: readonly string[]; readonly values: readonly Expr[] }
  /** Undefined where there is no such object or key. */
  | { readonly kind: "field"; readonly object: Expr; readonly key: Expr }
  | { readonly kind: "not"; readonly operand: Expr }
  /** Each operand may assume that those before it did not settle the result. */
  | { readonly kind: "and"; readonly operands: readonly Expr[] }
  | { readonly kind: "or"; readonly operands: readonly Expr[] }
  | { readonly kind: "is"; readonly operand: Expr; readonly tags: readonly Tag[] }
  /** The same scalar. Unlike `===`, NaN equals itself. */
  | { readonly kind: "equals"; readonly left: Expr; readonly right: Expr }
  | { readonly kind: "conditional"; readonly test: Expr; readonly whenTrue: Expr; readonly whenFalse: Expr }
  /** `value`, unless it is undefined. */
  | { readonly kind: "otherwise"; readonly value: Expr; readonly fallback: Expr }
  | { readonly kind: "call"; readonly primitive: Primitive; readonly args: readonly Expr[] }
  /** The list of `item` for each way through the clauses, in order. */
  | { readonly kind: "collect"; readonly clauses: readonly Clause[]; readonly item: Expr }
  /** Whether there is any way through the clauses. */
  | { readonly kind: "some"; readonly clauses: readonly Clause[] }
  /** A loop's mutation. No target can express one, so none is left when a back end runs. */
  | {
      readonly kind: "fold";
      readonly clauses: readonly Clause[];
      readonly accumulator: Variable;
      readonly initial: Expr;
      readonly step: Expr;
      readonly span: Span;
    };

export type Clause = ForClause | { readonly kind: "if"; readonly test: Expr };

export interface ForClause {
  readonly kind: "for";
  readonly item: Variable;
  readonly index: Variable;
  /** An array. Undefined has no items. */
  readonly source: Expr;
}

let lastVariableId = 0;

export function newVariable(name: string): Variable {
  return { id: ++lastVariableId, name };
}

/** The expression behind any names. */
export function unnamed(expr: Expr): Expr {
  return expr.kind === "named" ? unnamed(expr.value) : expr;
}

/** The arguments of an expression that is a call of this primitive. */
export function argumentsOf(expr: Expr, primitive: Primitive): readonly Expr[] | undefined {
  const call = unnamed(expr);
  return call.kind === "call" && call.primitive === primitive ? call.args : undefined;
}

export function isLiteral(expr: Expr, value: Scalar): boolean {
  return expr.kind === "literal" && Object.is(expr.value, value);
}

export function stringLiteralOf(expr: Expr): string | undefined {
  return expr.kind === "literal" && typeof expr.value === "string" ? expr.value : undefined;
}

export function numberLiteralOf(expr: Expr): number | undefined {
  return expr.kind === "literal" && typeof expr.value === "number" ? expr.value : undefined;
}

/** The items of a list that is written out. */
export function itemsOf(expr: Expr): readonly Expr[] | undefined {
  const list = unnamed(expr);
  return list.kind === "list" ? list.items : undefined;
}

/** Whether it is a written-out `[]` or `{}`. */
export function isEmpty(expr: Expr): boolean {
  const value = unnamed(expr);
  return (value.kind === "list" && value.items.length === 0) || (value.kind === "record" && value.keys.length === 0);
}

/** An operand that the expression's kind or primitive guarantees. */
export function operand<T>(operands: readonly T[], index: number): T {
  const found = operands[index];
  if (found === undefined) throw new Error(`operand ${index} of ${operands.length} is missing`);
  return found;
}
