// Lowers IR expressions to CEL.
import { argumentsOf, type Expr, type ExprOf, isLiteral, operand, type Scalar, unnamed } from "../../model/ir/expr";
import type { Primitive } from "../../model/ir/primitives";
import { canBe, isOnly, NUMBER_TAGS, only, type Tag, without } from "../../model/ir/types";
import { BITS } from "./bits";
import { COLLECTIONS, inPropertyOrder, keysOf } from "./collections";
import { DOCUMENTS, sameJson } from "./documents";
import { fieldValue, filled, filledOnce, needsFill, optionalField, valueOrElse, withoutFill } from "./fields";
import { anyIteration, collected } from "./loops";
import { spanLocation } from "../../model/span";
import { inexpressible, type Lowering } from "./lowering";
import { bind, bindAs, indexesOf } from "./macros";
import { derived, type Name } from "./names";
import { lookup } from "./namespace-lookup";
import { isSameNumber, NUMBERS } from "./numbers";
import { NUMERALS } from "./numerals";
import { PATTERNS } from "./patterns";
import { quantityReader } from "./quantities";
import { isClosed, type Order, type Scope } from "./scope";
import { searched } from "./searches";
import { STRINGS } from "./strings";
import {
  and,
  call,
  double,
  dyn,
  equals,
  FALSE,
  fromJson,
  list,
  map,
  not,
  NULL,
  number,
  or,
  string,
  type Term,
  ternary,
  tryAt,
} from "./syntax";
import { isReference, sizeOf } from "./terms";
import { NIL, tagTest } from "./type-tests";

/** The primitives that `called` lowers itself, because it does not start by lowering their arguments. */
type Special =
  "clusterGet" | "clusterList" | "inputKeys" | "mapKeys" | "filledList" | "filledMap" | "mapValue" | "sameJson";

const LOWERINGS: Readonly<Record<Exclude<Primitive, Special>, Lowering>> = {
  ...NUMBERS,
  ...NUMERALS,
  ...BITS,
  ...PATTERNS,
  ...STRINGS,
  ...COLLECTIONS,
  ...DOCUMENTS,
};

/** Primitives whose result keeps the order of their list arguments, and primitives that ignore that order. */
const KEEPS_ORDER: readonly Primitive[] = ["concat", "asSet", "contents", "distinct"];
const IGNORES_ORDER: readonly Primitive[] = ["length", "includes", "min", "max", "sort"];

/** An argument that is a reference of up to this many nodes is written out for each use of its parameter. */
const MAX_REPEATED_ARGUMENT = 8;

/** Lowers an expression that is evaluated conditionally, so its repeated subexpressions are bound inside it. */
export function lowerScoped(scope: Scope, expr: Expr, order: Order = "ordered"): Term {
  return withShared(scope, expr, [], (inner) => lower(inner, expr, order));
}

/** Wraps `body` in bindings for the subexpressions that `first` always evaluates and that it or `rest` reuses. */
export function withShared(scope: Scope, first: Expr, rest: readonly Expr[], body: (scope: Scope) => Term): Term {
  const bindAll = (outer: Scope, [part, ...others]: readonly Expr[]): Term =>
    part === undefined
      ? body(outer)
      : bindAs(nameOf(part), lower(outer, part), (term) => bindAll(outer.withValue(part, term), others));
  return bindAll(scope, scope.shared(first, rest));
}

/** The author's name for a value, if it has one. */
function nameOf(expr: Expr): Name {
  if (expr.kind === "named") return expr.name || nameOf(expr.value);
  if (expr.kind === "otherwise") return nameOf(expr.value);
  return expr.kind === "apply" ? expr.name : derived("value");
}

export function lower(scope: Scope, expr: Expr, order: Order = "ordered"): Term {
  scope.context.count();
  const known = scope.find(expr);
  if (known) return known;
  if (!scope.isHoisted(expr)) return lowerNode(scope, expr, order);

  const [inner, cache] = [unnamed(expr), scope.cacheFor(expr, order)];
  const value = cache.get(inner) ?? withShared(scope.withoutValues(), inner, [], (top) => lowerNode(top, inner, order));
  const term = scope.context.variables.define(nameOf(expr), value);
  cache.set(inner, term);
  return term;
}

function lowerNode(scope: Scope, expr: Expr, order: Order): Term {
  const part = (child: Expr): Term => lower(scope, child);
  switch (expr.kind) {
    case "literal":
      return literalTerm(expr.value);
    case "variable":
      throw new Error(`the variable ${expr.variable.name} is used outside its scope`);
    case "input":
      if (expr.name === "serverMinor") throw new Error("a policy that reads the server's version was not optimized");
      return scope.inputs[expr.name];
    case "named":
      return lower(scope, expr.value, order);
    case "apply":
      return applied(scope, expr, order);
    case "list":
      return list(expr.items.map(part));
    case "record":
      return map(expr.keys.map((key, index) => [string(key), part(operand(expr.values, index))]));
    case "field":
      return fieldValue(scope, expr);
    case "not":
      return not(part(expr.operand));
    case "and":
    case "or":
      return chained(scope, expr.operands, expr.kind === "and" ? and : or);
    case "is":
      return typeTest(scope, expr.operand, expr.tags);
    case "equals":
      return compared(scope, expr);
    case "conditional":
      return withShared(scope, expr.test, [expr.whenTrue, expr.whenFalse], (inner) => {
        const branch = (arm: Expr): Term => lowerScoped(inner, arm, order);
        return ternary(lower(inner, expr.test), branch(expr.whenTrue), branch(expr.whenFalse));
      });
    case "otherwise":
      return valueOrElse(scope, expr.value, lowerScoped(scope, expr.fallback, order), order);
    case "call":
      return called(scope, expr, order);
    case "collect":
      return collected(scope, expr.clauses, expr.item, order);
    case "some":
      return anyIteration(scope, expr.clauses);
    case "unfold":
      return inexpressible(
        `each step of the loop or recursion at ${spanLocation(expr.span)} needs the one before, which CEL cannot express`,
      );
    case "let":
    case "fold":
      throw new Error(`a ${expr.kind} has reached the back end`);
  }
}

function literalTerm(value: Scalar): Term {
  if (value === undefined || value === null) return value === null ? NIL : NULL;
  return typeof value === "number" && !Number.isFinite(value) ? double(value) : fromJson(value);
}

function compared(scope: Scope, { left, right }: ExprOf<"equals">): Term {
  const flag = isLiteral(right, true) && isOnly(left.type, "boolean", "undefined") && optionalField(scope, left);
  if (flag && flag.isNeverNull) return flag.or(FALSE);
  const compare = canBe(left.type, "nan") && canBe(right.type, "nan") ? isSameNumber : equals;
  return compare(lower(scope, left), lower(scope, right));
}

function typeTest(scope: Scope, tested: Expr, tags: readonly Tag[]): Term {
  const field = optionalField(scope, tested);
  const [wanted, others] = [only(tested.type, ...tags), without(tested.type, ...tags)];
  if (field && wanted.length > 0 && isOnly(wanted, "undefined")) return not(field.isPresent());
  if (field && others.length > 0 && isOnly(others, "undefined")) return field.isPresent();
  return tagTest(lower(scope, tested), tested.type, tags);
}

/** Lowers `&&` or `||`. An operand is evaluated only if the earlier ones did not decide the result. */
function chained(scope: Scope, [first, ...rest]: readonly Expr[], join: (...terms: Term[]) => Term): Term {
  if (first === undefined) return join();
  return withShared(scope, first, rest, (inner) => join(lower(inner, first), chained(inner, rest, join)));
}

/** CEL has no user-defined functions, so a call is inlined with its arguments bound. */
function applied(scope: Scope, expr: ExprOf<"apply">, order: Order): Term {
  const { params, args, body } = expr;
  const readQuantity = quantityReader(expr);
  if (readQuantity) {
    const amount = operand(args, 0);
    const isCanonical = scope.isDecoded(amount) && canBe(amount.type, "decimal");
    const form = isCanonical ? "canonical" : isOnly(amount.type, "string", "undefined") ? "string" : "any";
    // An empty string is no quantity either.
    const field = optionalField(scope, amount);
    if (field?.isNeverNull) return readQuantity(field.or(string("")), form);
    return bind("amount", lower(scope, amount), (given) =>
      canBe(amount.type, "undefined")
        ? ternary(equals(given, NULL), NULL, readQuantity(dyn(given), form))
        : readQuantity(given, form),
    );
  }
  const bindFrom = (inner: Scope, index: number): Term => {
    const [param, arg] = [params[index], args[index]];
    if (!param || !arg) return lowerScoped(inner, body, order);
    const rest = (term: Term): Term => bindFrom(inner.withVariable(param, term, scope.isDecoded(arg)), index + 1);
    const value = lower(scope, arg);
    // The checker would fix the type of an empty literal's items at their first use.
    if (sizeOf(value) === 1) return rest(value.kind === "list" || value.kind === "map" ? dyn(value) : value);
    if (isReference(value) && sizeOf(value) <= MAX_REPEATED_ARGUMENT) return rest(value);
    return isClosed(value) ? rest(scope.context.variables.define(param.name, value)) : bindAs(param.name, value, rest);
  };
  return bindFrom(scope, 0);
}

/** `String(value)` for a scalar that the server wrote, whose numbers are ints and so print as in JavaScript. */
function decodedString(scope: Scope, value: Expr): Term | undefined {
  if (!scope.isDecoded(value) || !isOnly(value.type, "undefined", "string", "boolean", ...NUMBER_TAGS))
    return undefined;
  const shown = (term: Term): Term =>
    isOnly(value.type, "string", "undefined") ? term : call("string", "string", term);
  return shown(valueOrElse(scope, value, string("undefined")));
}

function called(scope: Scope, expr: ExprOf<"call">, order: Order): Term {
  const { primitive, args } = expr;
  if (primitive === "clusterGet" || primitive === "clusterList") return lookup(expr, scope.context.kind);
  if (primitive === "filledList" || primitive === "filledMap" || primitive === "mapValue")
    return needsFill(scope, expr) ? filled(scope, expr, order) : lower(scope, withoutFill(scope, expr), order);
  if (primitive === "sameJson") return sameJson(scope, expr);
  const whole = primitive === "concat" && scope.inputs.areAsWritten ? filledOnce(expr) : undefined;
  if (whole) return filled(scope, whole, order);
  if (primitive === "inputKeys" || primitive === "mapKeys") {
    const keys = keysOf(valueOrElse(scope, operand(args, 0), map([])), primitive === "mapKeys");
    return order === "ordered" ? inPropertyOrder(keys) : keys;
  }
  const [counted] = primitive === "range" ? (argumentsOf(operand(args, 0), "length") ?? []) : [];
  if (counted) return indexesOf(lower(scope, counted, "any order"));
  const shown = primitive === "text" ? decodedString(scope, operand(args, 0)) : undefined;
  if (shown) return shown;
  const found = searched(scope, expr);
  if (found) return tryAt(found, number(0));

  const ofLists = KEEPS_ORDER.includes(primitive) ? order : IGNORES_ORDER.includes(primitive) ? "any order" : "ordered";
  return LOWERINGS[primitive](expr, ...args.map((arg) => lower(scope, arg, ofLists)));
}
