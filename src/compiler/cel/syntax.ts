// Builds terms. The API server type-checks CEL, so each builder works out the type that the server will infer, and adds
// `dyn()` where it would otherwise refuse the term.
import { isJsonArray, isJsonObject, type Json } from "../../support/json";
import { fieldNameOf } from "./printer";
import {
  type CelType,
  isConstant,
  isOptionalValue,
  isSimple,
  type Operator,
  stringIn,
  type Term,
  withParts,
} from "./terms";

export type { CelType, Term };

/** A name that the server declares. */
export const atom = (name: string, type: CelType): Term => ({ kind: "global", name, type });

export const NULL: Term = { kind: "literal", value: null, type: "null" };
export const TRUE: Term = { kind: "literal", value: true, type: "bool" };
export const FALSE: Term = { kind: "literal", value: false, type: "bool" };

export const string = (value: string): Term => ({ kind: "literal", value: value.toWellFormed(), type: "string" });

export function double(value: number): Term {
  if (!Number.isFinite(value)) return call("double", "double", string(String(value)));
  return { kind: "literal", value, type: "double" };
}

export function number(value: number): Term {
  return Number.isSafeInteger(value) ? { kind: "literal", value, type: "int" } : double(value);
}

export function call(name: string, type: CelType, ...args: readonly Term[]): Term {
  return { kind: "call", name, parts: args, type };
}

export function method(receiver: Term, name: string, type: CelType, ...args: readonly Term[]): Term {
  return { kind: "method", name, parts: [receiver, ...args], type };
}

export const dyn = (term: Term): Term => (term.type === "dyn" ? term : call("dyn", "dyn", term));

export const withoutDyn = (term: Term): Term =>
  (term.kind === "call" && term.name === "dyn" ? term.parts[0] : term) ?? term;

/** Wraps a term in `dyn` if the type checker needs that to accept it as this type. The value is not converted. */
export function as(type: CelType | "list", term: Term): Term {
  return term.type === type || (type === "list" && isList(term.type)) ? term : dyn(term);
}

export const isList = (type: CelType): boolean => type.startsWith("list<");
export const isMap = (type: CelType): boolean => type.startsWith("map");
export const listOf = (element: CelType): CelType => `list<${element}>`;

/** The type of a list's items, a map's values or an optional's value. */
export const elementOf = (type: CelType): CelType => (/^\w+<(.*)>$/.exec(type)?.[1] ?? "dyn") as CelType;

/** Gives the terms a common static type, which the items of a list or map literal must have. */
export function unified(terms: readonly Term[]): Term[] {
  const isUniform = terms.every(({ type }) => type === terms[0]?.type && type !== "null");
  return isUniform ? [...terms] : terms.map(dyn);
}

export function list(items: readonly Term[]): Term {
  const parts = unified(items);
  return { kind: "list", parts, type: listOf(parts[0]?.type ?? "dyn") };
}

/** An entry whose value is an optional of dynamic type is there only if that has a value. */
export function map(entries: readonly (readonly [Term, Term])[]): Term {
  const given = entries.map(([, value]) => value);
  const hasOptionals = given.some(isOptionalValue);
  const values = hasOptionals ? given.map((value) => (isOptionalValue(value) ? value : dyn(value))) : unified(given);
  const type = hasOptionals ? "dyn" : (values[0]?.type ?? "dyn");
  const parts = entries.flatMap(([key], index) => [key, values[index] ?? NULL]);
  return { kind: "map", parts, type: type === "dyn" ? "map" : `map<${type}>` };
}

export function fromJson(value: Json): Term {
  if (isJsonArray(value)) return list(value.map(fromJson));
  if (isJsonObject(value)) return map(Object.entries(value).map(([key, field]) => [string(key), fromJson(field)]));
  if (typeof value === "string") return string(value);
  return typeof value === "number" ? number(value) : value === null ? NULL : value ? TRUE : FALSE;
}

export function binary(left: Term, operator: Operator, right: Term, type: CelType = "bool"): Term {
  return { kind: "binary", operator, parts: [left, right], type };
}

function logical(operator: "&&" | "||", terms: readonly Term[]): Term {
  const decisive = operator === "||";
  const parts = terms
    .flatMap((term) => (term.kind === "logical" && term.operator === operator ? term.parts : [as("bool", term)]))
    .filter((term) => !isConstant(term, !decisive));
  if (parts.some((term) => isConstant(term, decisive))) return fromJson(decisive);
  return parts.length > 1 ? { kind: "logical", operator, parts, type: "bool" } : (parts[0] ?? fromJson(!decisive));
}

export const and = (...terms: readonly Term[]): Term => logical("&&", terms);
export const or = (...terms: readonly Term[]): Term => logical("||", terms);

/** Ordering NaN is an error either way, so these are exact. */
const OPPOSITES: Readonly<Partial<Record<Operator, Operator>>> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

/** Negates a term as a person would, by turning round its comparison or its quantifier. */
export function not(term: Term): Term {
  if (term.kind === "literal" && term.type === "bool") return fromJson(term.value === false);
  if (term.kind === "not") return term.parts[0];
  if (term.kind === "logical") return logical(term.operator === "&&" ? "||" : "&&", term.parts.map(not));
  const opposite = term.kind === "binary" ? OPPOSITES[term.operator] : undefined;
  if (term.kind === "binary" && opposite) return { ...term, operator: opposite };
  if (term.kind === "macro" && (term.name === "exists" || term.name === "all")) {
    const [range, ...body] = term.parts;
    return { ...term, name: term.name === "all" ? "exists" : "all", parts: [range, ...body.map(not)] };
  }
  return { kind: "not", parts: [as("bool", term)], type: "bool" };
}

/** Transforms the parts of a term, and simplifies it again where that keeps its type. */
export function rebuilt(term: Term, transform: (part: Term) => Term): Term {
  const changed = withParts(term, transform);
  if (changed === term) return term;
  const simpler = simplified(changed);
  return simpler.type === term.type ? simpler : changed;
}

function simplified(term: Term): Term {
  if (term.kind === "not") return not(term.parts[0]);
  if (term.kind === "logical") return logical(term.operator, term.parts);
  if (term.kind === "select" && optionalIn(term.parts[0])) return select(...term.parts, term.isOptional);
  return term;
}

/** The optional in `optional.orValue(null)`. */
function optionalIn(term: Term): Term | undefined {
  if (term.kind !== "method" || term.name !== "orValue") return undefined;
  const [optional, fallback = TRUE] = term.parts;
  return isConstant(withoutDyn(fallback), null) ? optional : undefined;
}

export function equals(left: Term, right: Term, operator: "==" | "!=" = "=="): Term {
  // Any value that differs from the literal serves as the fallback, and one of the literal's type needs no `dyn`.
  const optional = optionalIn(left);
  if (optional && ["optional", "optional<dyn>"].includes(optional.type) && right.kind === "literal") {
    const fallback = right.value === null ? NULL : stringIn(right) ? string("") : undefined;
    if (fallback) return binary(method(optional, "orValue", "dyn", fallback), operator, right);
  }
  const areComparable = left.type === right.type || left.type === "dyn" || right.type === "dyn";
  return binary(areComparable ? left : dyn(left), operator, right);
}

export function isIn(item: Term, collection: Term): Term {
  const member = isMap(collection.type) ? "string" : elementOf(collection.type);
  const fits = item.type === member || member === "dyn";
  return binary(fits ? item : dyn(item), "in", isMap(collection.type) ? collection : as("list", collection));
}

export function ternary(test: Term, whenTrue: Term, whenFalse: Term): Term {
  if (test.kind === "literal") return test.value === true ? whenTrue : whenFalse;
  // If either branch is dyn, the whole conditional is.
  const isSettled = whenTrue.type === whenFalse.type || whenTrue.type === "dyn" || whenFalse.type === "dyn";
  const isSecondShorter = !isSettled && isSimple(whenFalse);
  const [first, second] = [
    isSettled || isSecondShorter ? whenTrue : dyn(whenTrue),
    isSecondShorter ? dyn(whenFalse) : whenFalse,
  ];
  const type = first.type === second.type ? first.type : "dyn";
  return { kind: "conditional", parts: [as("bool", test), first, second], type };
}

/** The value under a constant key of a map literal, or null if the key is absent. */
function entryOf(holder: Term, key: Term): Term | undefined {
  const literal = withoutDyn(holder.kind === "variable" ? holder.variable.value : holder);
  if (literal.kind !== "map" || key.kind !== "literal" || literal.parts.some(isOptionalValue)) return undefined;
  const keys = literal.parts.filter((_, index) => index % 2 === 0);
  if (keys.some(({ kind }) => kind !== "literal")) return undefined;
  const value = withoutDyn(literal.parts[2 * keys.findIndex((one) => isConstant(one, key.value)) + 1] ?? NULL);
  return holder.kind !== "variable" || isSimple(value) ? value : undefined;
}

/** Follows as many of the keys as lead through map literals, so that no map is built only to be read. */
export function resolved(holder: Term, keys: readonly Term[]): [Term, readonly Term[]] {
  const [key, ...rest] = keys;
  const entry = key && entryOf(holder, key);
  return entry ? resolved(entry, rest) : [holder, keys];
}

/** An optional chain without its question marks, for where its value is known to exist. */
function required(term: Term): Term {
  return term.kind === "select" && term.isOptional ? select(required(term.parts[0]), term.parts[1], false) : term;
}

function select(written: Term, key: Term, isOptional: boolean): Term {
  const chain = optionalIn(written);
  const given = chain?.kind !== "select" ? written : isOptional ? chain : required(chain);
  const isChained = given.type.startsWith("optional");
  const isTyped = (isList(given.type) && key.type === "int") || (isMap(given.type) && key.type !== "int");
  const holder = isTyped || isChained ? given : dyn(given);
  const element = isTyped ? elementOf(holder.type) : "dyn";
  const isOpen = !isTyped && fieldNameOf(key) === undefined;
  const type = !isOptional ? element : isOpen ? "optional" : (`optional<${element}>` as const);
  // Only a dynamic optional can be selected from, whatever the key.
  const isSelectable = !isChained || elementOf(holder.type) === "dyn";
  return { kind: "select", isOptional, parts: [isSelectable ? holder : orValue(holder, NULL), key], type };
}

/** The value at a path that is known to exist. */
export function at(holder: Term, ...path: readonly Term[]): Term {
  const [root, keys] = resolved(holder, path);
  return keys.reduce((value, key) => select(value, key, false), root);
}

/** The value at a path, as an optional. The path must not be empty. */
export function optionalAt(holder: Term, ...path: readonly Term[]): Term {
  return path.reduce((value, key) => select(value, key, true), holder);
}

/** The fallback's type is hidden from the checker unless it is known to be the value's, or makes no difference. */
export function orValue(optional: Term, fallback: Term): Term {
  const held = optional.type === "optional" ? undefined : elementOf(optional.type);
  const isSettled = held === "dyn" || held === fallback.type;
  return method(optional, "orValue", held && isSettled ? held : "dyn", isSettled ? fallback : dyn(fallback));
}

/** The value at a path, or `fallback` if a key is missing. A null at the end of the path is kept. */
export function valueOr(holder: Term, path: readonly Term[], fallback: Term): Term {
  const [root, keys] = resolved(holder, path);
  if (isConstant(root, null)) return fallback;
  return keys.length === 0 ? root : orValue(optionalAt(root, ...keys), fallback);
}

/** Like `at`, but gives null if any key is missing. */
export const tryAt = (holder: Term, ...path: readonly Term[]): Term => valueOr(holder, path, NULL);

/** Whether every key of a path is present, even if the last one's value is null. */
export function has(holder: Term, ...path: readonly Term[]): Term {
  const [root, keys] = resolved(holder, path);
  const [key] = keys;
  if (key === undefined || isConstant(root, null)) return equals(root, NULL, "!=");
  if (keys.length === 1 && fieldNameOf(key) !== undefined) return call("has", "bool", select(root, key, false));
  return method(optionalAt(root, ...keys), "hasValue", "bool");
}

export const size = (term: Term): Term => method(term.type === "null" ? dyn(term) : term, "size", "int");
