import type { Span } from "../span";
import type { Primitive } from "./primitives";
import type { Tag, Type } from "./types";

/**
 * A pure expression of the intermediate representation (IR). It has no side effects and cannot fail: anything that can
 * throw in JavaScript is a separate `Effect`. Subexpressions are shared, so an expression is a graph. Build expressions
 * with the constructors in compiler/ir, which simplify as they build.
 */
export type Expr = Node & { readonly type: Type };

export type ExprOf<Kind extends Expr["kind"]> = Extract<Expr, { readonly kind: Kind }>;

export type Scalar = undefined | null | boolean | number | string;

/** The inputs that an engine passes to a policy. */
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

/** A loop's item or index, or a function's parameter. Its identity is that of the object, so names may repeat. */
export interface Variable {
  readonly name: string;
}

type Node =
  | { readonly kind: "literal"; readonly value: Scalar }
  | { readonly kind: "variable"; readonly variable: Variable }
  /** No back end sees "serverMinor", because the optimizer replaces it with a constant. */
  | { readonly kind: "input"; readonly name: InputName | "serverMinor" }
  /** A `let` binding with the author's name for the value. A back end computes it once, where first needed. */
  | { readonly kind: "named"; readonly name: string; readonly value: Expr; readonly span?: Span }
  /** A call of one of the author's functions, specialized for the types of its arguments. */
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
  /** Evaluates to undefined if the object or the key is missing. */
  | { readonly kind: "field"; readonly object: Expr; readonly key: Expr }
  | { readonly kind: "not"; readonly operand: Expr }
  /** These short-circuit: an operand may assume that the earlier operands did not decide the result. */
  | { readonly kind: "and"; readonly operands: readonly Expr[] }
  | { readonly kind: "or"; readonly operands: readonly Expr[] }
  | { readonly kind: "is"; readonly operand: Expr; readonly tags: readonly Tag[] }
  /** Equality of scalars. Unlike with `===`, NaN equals itself. */
  | { readonly kind: "equals"; readonly left: Expr; readonly right: Expr }
  | { readonly kind: "conditional"; readonly test: Expr; readonly whenTrue: Expr; readonly whenFalse: Expr }
  /** `value`, or `fallback` if `value` is undefined. */
  | { readonly kind: "otherwise"; readonly value: Expr; readonly fallback: Expr }
  | { readonly kind: "call"; readonly primitive: Primitive; readonly args: readonly Expr[] }
  /** A list comprehension: `item` for each iteration that satisfies the clauses, in order. */
  | { readonly kind: "collect"; readonly clauses: readonly Clause[]; readonly item: Expr }
  /** Whether any iteration satisfies the clauses. */
  | { readonly kind: "some"; readonly clauses: readonly Clause[] }
  /**
   * Computes `value` for `body`, which uses it only where all the `tests` hold. Elsewhere it may be meaningless. Only
   * the Rego back end creates this, as its last step.
   */
  | {
      readonly kind: "let";
      readonly variable: Variable;
      readonly tests: readonly Expr[];
      readonly value: Expr;
      readonly body: Expr;
    }
  /**
   * Any loop at all. It evaluates to a record: `states` lists `initial` and each `next` state until one is not a
   * record, `failure` is that last value, and `hasEnded` says whether it came within `limit` steps.
   */
  | {
      readonly kind: "unfold";
      readonly name: string;
      readonly state: Variable;
      readonly initial: Expr;
      /** Like a function's body, `next` has parameters for what it needs from outside, and no other free variable. */
      readonly params: readonly Variable[];
      readonly args: readonly Expr[];
      readonly next: Expr;
      readonly limit: number;
      readonly span: Span;
    }
  /** A loop with an accumulator. No target can express one, so folds are eliminated before a back end runs. */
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
  /** An array. Undefined is treated as an empty array. */
  readonly source: Expr;
}

export function newVariable(name: string): Variable {
  return { name };
}

/** Strips the `named` wrappers from an expression. */
export function unnamed(expr: Expr): Expr {
  return expr.kind === "named" ? unnamed(expr.value) : expr;
}

/** The arguments of `expr`, if it is a call of this primitive. */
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

/** The items of `expr`, if it is a list literal. */
export function itemsOf(expr: Expr): readonly Expr[] | undefined {
  const list = unnamed(expr);
  return list.kind === "list" ? list.items : undefined;
}

/** Whether `expr` is the literal `[]` or `{}`. */
export function isEmpty(expr: Expr): boolean {
  const value = unnamed(expr);
  return (value.kind === "list" && value.items.length === 0) || (value.kind === "record" && value.keys.length === 0);
}

/** Reads an operand that the node's kind or primitive guarantees to exist. */
export function operand<T>(operands: readonly T[], index: number): T {
  const found = operands[index];
  if (found === undefined) throw new Error(`operand ${index} of ${operands.length} is missing`);
  return found;
}
