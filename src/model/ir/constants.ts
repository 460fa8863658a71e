// Constructors for literals, lists and records, and conversion between expressions and compile-time constants.
import { type Expr, type Scalar, unnamed } from "./expr";
import { memoized } from "./traverse";
import { NEVER, plain, recordOf, tupleOf, type Type } from "./types";

export type Constant = Scalar | readonly Constant[] | { readonly [key: string]: Constant };

function typeOfScalar(value: Scalar): Type {
  if (typeof value === "string") return [{ tag: "string", values: [value] }];
  if (typeof value === "boolean") return plain("boolean");
  if (typeof value !== "number") return plain(value === null ? "null" : "undefined");
  if (Number.isFinite(value)) return plain(Number.isInteger(value) ? "integer" : "decimal");
  return plain(Number.isNaN(value) ? "nan" : "infinity");
}

export function literal(value: Scalar): Expr {
  // No target has a negative zero.
  return { kind: "literal", value: value === 0 ? 0 : value, type: typeOfScalar(value) };
}

export const TRUE: Expr = literal(true);
export const FALSE: Expr = literal(false);
export const ABSENT: Expr = literal(undefined);
/** A placeholder for a value that JavaScript never computes, because it has already thrown. */
export const UNREACHABLE: Expr = { kind: "literal", value: undefined, type: NEVER };

export function list(items: readonly Expr[]): Expr {
  return { kind: "list", items, type: tupleOf(items.map((item) => item.type)) };
}

/** Sorts keys in JavaScript's property order: array indexes ascending, then other keys in insertion order. */
export function inPropertyOrder<Value>(fields: Iterable<readonly [string, Value]>): [string, Value][] {
  return Object.entries(Object.fromEntries(fields));
}

export function record(fields: Iterable<readonly [string, Expr]>): Expr {
  const entries = inPropertyOrder(fields);
  return {
    kind: "record",
    keys: entries.map(([key]) => key),
    values: entries.map(([, value]) => value),
    type: recordOf(entries.map(([key, value]) => [key, value.type])),
  };
}

export function fromConstant(value: Constant): Expr {
  if (typeof value !== "object" || value === null) return literal(value);
  if (Array.isArray(value)) return list(value.map(fromConstant));
  return record(Object.entries(value).map(([key, field]) => [key, fromConstant(field)]));
}

/** The value of an expression that consists only of literals. */
export const constantOf: (expr: Expr) => { readonly value: Constant } | undefined = memoized((expr) => {
  const value = unnamed(expr);
  if (value.kind === "literal") return { value: value.value };
  if (value.kind !== "list" && value.kind !== "record") return undefined;
  const parts = constantsOf(value.kind === "list" ? value.items : value.values);
  if (!parts) return undefined;
  return { value: value.kind === "list" ? parts : Object.fromEntries(value.keys.map((key, at) => [key, parts[at]])) };
});

export function constantsOf(exprs: readonly Expr[]): Constant[] | undefined {
  const constants = exprs.map(constantOf);
  return constants.every((constant) => constant !== undefined) ? constants.map(({ value }) => value) : undefined;
}
