// A target reads a null in its input as undefined, but a required parameter that is declared as `T | null` stays null.
// This restores those nulls where the parameters are known only at run time.
import { fromConstant, list, literal, record } from "../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../model/ir/expr";
import type { Program, Reads } from "../../model/ir/program";
import { memoized } from "../../model/ir/traverse";
import { canBe, optional, UNKNOWN_INPUT, without } from "../../model/ir/types";
import { call } from "../ir/calls";
import { collect, mapped, over, where } from "../ir/comprehensions";
import { mapEffects } from "../ir/effects";
import { is, not } from "../ir/logic";
import { inPlaceOf, mapChangedChildren } from "../ir/rewrite";
import { conditional, field, narrowed, otherwise } from "../ir/values";

export function decodeParams(program: Program): Program {
  const reads = program.reads.get("params");
  if (!reads || !hasNull(reads)) return program;
  const transform: (expr: Expr) => Expr = memoized((expr) => {
    if (isParams(expr)) return decoded(expr, reads);
    const key = expr.kind === "field" && isParams(expr.object) ? stringLiteralOf(expr.key) : undefined;
    if (key === undefined) return mapChangedChildren(expr, transform);
    // A parameter that is read by its name is decoded without the others.
    const own = reads.fields.get(key) ?? reads.rest;
    if (!own || !hasNull(own)) return expr;
    const raw = canBe(expr.type, "null") ? { ...expr, type: optional(without(expr.type, "null")) } : expr;
    return inPlaceOf(expr, decoded(raw, own));
  });
  return mapEffects(program, transform);
}

function isParams(expr: Expr): boolean {
  return expr.kind === "input" && expr.name === "params";
}

function hasNull({ absence, fields, element, rest }: Reads): boolean {
  return absence === "zero" || [...fields.values(), element, rest].some((part) => part !== undefined && hasNull(part));
}

function decoded(value: Expr, reads: Reads): Expr {
  const [items, object] = [decodedItems(value, reads), decodedFields(value, reads)];
  const unlessObject = items ? conditional(is(value, "array"), items, value) : value;
  const present = object ? conditional(is(value, "object"), object, unlessObject) : unlessObject;
  return reads.absence === "zero" ? otherwise(present, literal(null)) : present;
}

function decodedItems(value: Expr, { element }: Reads): Expr | undefined {
  if (!element || !hasNull(element) || !canBe(value.type, "array")) return undefined;
  return mapped(narrowed(value, ["array"]), (item) => decoded(item, element));
}

function decodedFields(value: Expr, { fields, rest }: Reads): Expr | undefined {
  if (!canBe(value.type, "object")) return undefined;
  const object = narrowed(value, ["object"]);
  const at = (key: Expr, reads: Reads): Expr => decoded(field(object, key, UNKNOWN_INPUT), reads);
  const declared = [...fields].flatMap(([key, reads]) =>
    hasNull(reads) ? [[key, at(literal(key), reads)] as const] : [],
  );
  const layers = declared.length > 0 ? [record(declared)] : [];
  if (rest && hasNull(rest)) {
    const { clause, item: key } = over(call("inputKeys", object), "key");
    const isOther = not(call("includes", fromConstant([...fields.keys()]), key));
    layers.push(call("fromEntries", collect([clause, where(isOther)], list([key, at(key, rest)]))));
  }
  return layers.length > 0 ? layers.reduce((under, upper) => call("merge", under, upper), object) : undefined;
}
