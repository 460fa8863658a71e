// Replaces the parameters, and the server's version, with their values. The constructors then fold whatever depends only on those.
import { list, literal, record } from "../../model/ir/constants";
import { type Expr, isLiteral } from "../../model/ir/expr";
import { expectedType } from "../../model/ir/guards";
import type { JsonType, Program, Reads } from "../../model/ir/program";
import { UserError } from "../../support/errors";
import { isJsonArray, isJsonObject, type Json, type JsonObject, valueAt } from "../../support/json";
import { mapEffects } from "../ir/effects";
import { inPlaceOf, rewriting } from "../ir/rewrite";
import { named } from "../ir/values";

export function specializeToServer(program: Program, minor: number): Program {
  const replace = rewriting((expr) => (expr.kind === "input" && expr.name === "serverMinor" ? literal(minor) : expr));
  return mapEffects(program, replace);
}

/** `path` names the parameters in the error that is thrown if they do not have their declared types. */
export function specialize(program: Program, params: JsonObject, path: string): Program {
  const reads = program.reads.get("params");
  if (!reads) return program;
  const value = decoded(params, reads, path);
  const replace = rewriting((expr) =>
    expr.kind === "input" && expr.name === "params" ? inPlaceOf(expr, value) : expr,
  );
  return { ...mapEffects(program, replace), reads: new Map([...program.reads].filter(([name]) => name !== "params")) };
}

/** A parameter as the policy sees it, in which null is absent unless its type declares it. */
function decoded(value: Json | undefined, reads: Reads | undefined, path: string): Expr {
  // Folding trusts the types, so a value of another type could remove a denial.
  if (reads && !hasType(value, reads)) throw new UserError(`${path} must be ${expectedType(reads)}`);
  if (isJsonArray(value)) return list(value.map((item, index) => decoded(item, reads?.element, `${path}[${index}]`)));
  if (value === undefined || value === null) return literal(reads?.absence === "zero" ? null : undefined);
  if (!isJsonObject(value)) return literal(typeof value === "string" ? value.toWellFormed() : value);
  const fields = [...new Set([...Object.keys(value), ...(reads?.fields.keys() ?? [])])].map((key) => {
    const field = decoded(valueAt(value, key), reads?.fields.get(key) ?? restOf(reads, key), `${path}.${key}`);
    return [key, withName(key, field)] as const;
  });
  // The type keeps the fields that are read but absent, because the Rego back end must know of them.
  return { ...record(fields.filter(([, field]) => !isLiteral(field, undefined))), type: record(fields).type };
}

function restOf(reads: Reads | undefined, key: string): Reads | undefined {
  return reads?.restKeys === "all" || reads?.restKeys.includes(key) ? reads.rest : undefined;
}

/** A list keeps its parameter's name, so that it is written once however often it is used. */
function withName(key: string, value: Expr): Expr {
  return value.kind === "list" && value.items.length > 1 && /^[a-z]\w*$/i.test(key) ? named(key, value) : value;
}

function hasType(value: Json | undefined, { types, whole, absence }: Reads): boolean {
  if (value === undefined || value === null) return absence !== "malformed";
  if (whole && typeof value === "number" && !Number.isInteger(value)) return false;
  return types.length === 0 || types.includes(isJsonArray(value) ? "array" : (typeof value as JsonType));
}
