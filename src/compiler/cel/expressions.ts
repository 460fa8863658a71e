// Lowers IR expressions to CEL.
import { argumentsOf, type Expr, type ExprOf, isLiteral, operand, type Scalar, unnamed } from "../../model/ir/expr";
import type { Primitive } from "../../model/ir/primitives";
import { canBe, without } from "../../model/ir/types";
import { BITS } from "./bits";
import { COLLECTIONS, keysOf } from "./collections";
import { anyIteration, collected, firstOrLast } from "./loops";
import { inexpressible, type Lowering } from "./lowering";
import { bind, fieldOr, mapped, orElse } from "./macros";
import { lookup } from "./namespace-lookup";
import { isSameNumber, NUMBERS } from "./numbers";
import { NUMERALS } from "./numerals";
import { PATTERNS } from "./patterns";
import { quantityReader } from "./quantities";
import { Scope } from "./scope";
import { STRINGS } from "./strings";
import {
  and,
  at,
  equals,
  fromJson,
  isSimple,
  list,
  map,
  not,
  NULL,
  number,
  or,
  type Term,
  ternary,
  string,
  tryAt,
  double,
} from "./syntax";
import { hasType, NIL, tagTest } from "./type-tests";

/** Whether the order of a list's items matters to whatever uses it. Sorting a map's keys is costly. */
export type Order = "ordered" | "any order";

const LOWERINGS: Readonly<Record<Exclude<Primitive, "clusterGet" | "clusterList">, Lowering>> = {
  ...NUMBERS,
  ...NUMERALS,
  ...BITS,
  ...PATTERNS,
  ...STRINGS,
  ...COLLECTIONS,
};

/** Primitives whose result keeps the order of their list arguments, and primitives that ignore that order. */
const KEEPS_ORDER: readonly Primitive[] = ["concat", "filledList", "asSet", "contents", "distinct"];
const IGNORES_ORDER: readonly Primitive[] = ["length", "includes", "min", "max", "sort"];

/** Lowers an expression that is evaluated conditionally, so its repeated subexpressions are bound inside it. */
export function lowerScoped(scope: Scope, expr: Expr, order: Order = "ordered"): Term {
  return withShared(scope, expr, [], (inner) => lower(inner, expr, order));
}

/** Wraps `body` in bindings for the subexpressions that `first` always evaluates and that it or `rest` reuses. */
export function withShared(scope: Scope, first: Expr, rest: readonly Expr[], body: (scope: Scope) => Term): Term {
  const bindAll = (outer: Scope, [part, ...others]: readonly Expr[]): Term =>
    part === undefined
      ? body(outer)
      : bind(variableNameFor(part), lower(outer, part), (term) => bindAll(outer.withValue(part, term), others));
  return bindAll(scope, scope.shared(first, rest));
}

/** Removes zero-value filling, because the API server never passes a null list item or map value. */
function withoutFill(expr: Expr): Expr {
  if (expr.kind !== "call") return expr;
  if (expr.primitive === "mapValue")
    return { kind: "field", object: operand(expr.args, 0), key: operand(expr.args, 1), type: expr.type };
  return expr.primitive === "filledList" || expr.primitive === "filledMap" ? withoutFill(operand(expr.args, 0)) : expr;
}

function variableNameFor(written: Expr): string {
  const expr = withoutFill(written);
  if (expr.kind === "named") return expr.name || variableNameFor(expr.value);
  if (expr.kind === "apply") return expr.name;
  if (expr.kind === "otherwise") return variableNameFor(expr.value);
  if (expr.kind === "field" && expr.key.kind === "literal") return String(expr.key.value);
  return expr.type.every(({ tag }) => tag === "boolean") ? "holds" : canBe(expr.type, "array") ? "items" : "value";
}

export function lower(scope: Scope, expr: Expr, order: Order = "ordered"): Term {
  const known = scope.find(expr);
  if (known) return known;
  if (!scope.isHoisted(expr)) return lowerNode(scope, expr, order);

  // Nodes with the same key may rely on different assumptions, so the cache is by identity. Equal code is merged.
  const { variables, hoisted } = scope.context;
  const cache = hoisted[order === "ordered" ? 0 : 1];
  let inner = expr;
  while (inner.kind === "named") inner = inner.value;
  const term =
    cache.get(inner) ??
    variables.define(
      variableNameFor(expr),
      withShared(new Scope(scope.context), inner, [], (top) => lowerNode(top, inner, order)),
    );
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
      return scope.context.inputs[expr.name];
    case "named":
      return lower(scope, expr.value, order);
    case "apply":
      return applied(scope, expr, order);
    case "list":
      return list(expr.items.map(part));
    case "record":
      return map(expr.keys.map((key, index) => [string(key), part(operand(expr.values, index))]));
    case "field": {
      const [root, keys] = pathOf(scope, expr);
      return (canBe(expr.type, "undefined") ? tryAt : at)(root, ...keys);
    }
    case "not":
      return negated(scope, expr.operand);
    case "and":
    case "or":
      return chained(scope, expr.operands, expr.kind === "and" ? and : or);
    case "is":
      return tagTest(part(expr.operand), expr.operand.type, expr.tags);
    case "equals":
      return mayBothBeNaN(expr)
        ? isSameNumber(part(expr.left), part(expr.right))
        : equals(part(expr.left), part(expr.right));
    case "conditional":
      return withShared(scope, expr.test, [expr.whenTrue, expr.whenFalse], (inner) => {
        const branch = (arm: Expr): Term => lowerScoped(inner, arm, order);
        return ternary(lower(inner, expr.test), branch(expr.whenTrue), branch(expr.whenFalse));
      });
    case "otherwise":
      return otherwise(scope, expr, order);
    case "call":
      return called(scope, expr, order);
    case "collect":
      return collected(scope, expr.clauses, expr.item, order);
    case "some":
      return anyIteration(scope, expr.clauses);
    case "fold":
      throw new Error("a fold has reached the back end");
  }
}

function literalTerm(value: Scalar): Term {
  if (value === undefined || value === null) return value === null ? NIL : NULL;
  return typeof value === "number" && !Number.isFinite(value) ? double(value) : fromJson(value);
}

function mayBothBeNaN({ left, right }: ExprOf<"equals">): boolean {
  return canBe(left.type, "nan") && canBe(right.type, "nan");
}

function negated(scope: Scope, expr: Expr): Term {
  if (scope.find(expr) || scope.isHoisted(expr)) return not(lower(scope, expr));
  if (expr.kind === "equals" && !mayBothBeNaN(expr))
    return equals(lower(scope, expr.left), lower(scope, expr.right), "!=");
  if (expr.kind !== "is") return not(lower(scope, expr));
  const others = without(expr.operand.type, ...expr.tags).map(({ tag }) => tag);
  return tagTest(lower(scope, expr.operand), expr.operand.type, others);
}

/** Lowers `&&` or `||`. An operand is evaluated only if the earlier ones did not decide the result. */
function chained(scope: Scope, [first, ...rest]: readonly Expr[], join: (...terms: Term[]) => Term): Term {
  if (first === undefined) return join();
  return withShared(scope, first, rest, (inner) => join(lower(inner, first), chained(inner, rest, join)));
}

/** Splits a chain of field accesses into its root and its keys. A value that is already bound becomes the root. */
function pathOf(scope: Scope, { object: written, key }: ExprOf<"field">): [Term, Term[]] {
  const object = scope.find(written) ? written : withoutFill(written);
  if (canBe(object.type, "array")) {
    // Selecting a field of a list is an error, even with "?".
    const holder = bind("holder", lower(scope, object), (given) => ternary(hasType(given, "list"), NULL, given));
    return [holder, [lower(scope, key)]];
  }
  const [root, keys] =
    object.kind === "field" && !scope.find(object) ? pathOf(scope, object) : [lower(scope, object), []];
  return [root, [...keys, lower(scope, key)]];
}

function otherwise(scope: Scope, { value: written, fallback }: ExprOf<"otherwise">, order: Order): Term {
  const value = scope.find(written) ? written : withoutFill(written);
  const other = lowerScoped(scope, fallback, order);
  if (value.kind !== "field" || scope.find(value)) return orElse(lower(scope, value, order), other);
  const [root, keys] = pathOf(scope, value);
  return keys.every(isSimple)
    ? bind("holder", root, (holder) => fieldOr(holder, keys, other))
    : orElse(tryAt(root, ...keys), other);
}

/** CEL has no user-defined functions, so a call is inlined with its arguments bound. */
function applied(scope: Scope, expr: ExprOf<"apply">, order: Order): Term {
  const { params, args, body } = expr;
  const readQuantity = quantityReader(expr);
  if (readQuantity) {
    const { type } = operand(args, 0);
    return bind("amount", lower(scope, operand(args, 0)), (amount) => {
      const read = readQuantity(amount);
      return canBe(type, "undefined") ? ternary(equals(amount, NULL), NULL, read) : read;
    });
  }
  const bindFrom = (inner: Scope, index: number): Term => {
    const [param, arg] = [params[index], args[index]];
    if (!param || !arg) return lowerScoped(inner, body, order);
    return bind(param.name, lower(scope, arg), (term) => bindFrom(inner.withVariable(param, term), index + 1));
  };
  return bindFrom(scope, 0);
}

/** If the call takes the first or last item of a comprehension, as `find` does, returns a list of just that item. */
function searched(scope: Scope, { primitive, args }: ExprOf<"call">): Term | undefined {
  if (primitive !== "item" && primitive !== "at") return undefined;
  const [items, index] = [unnamed(operand(args, 0)), operand(args, 1)];
  const end = isLiteral(index, 0) ? "first" : isLiteral(index, -1) ? "last" : undefined;
  if (items.kind !== "collect" || !end) return undefined;
  if (scope.context.throwingLoop === "is caught") {
    inexpressible(
      "it both stops a loop early and catches what a loop throws, which CEL cannot; move the try inside the loop",
    );
  }
  return firstOrLast(scope, items.clauses, items.item, end);
}

function called(scope: Scope, expr: ExprOf<"call">, order: Order): Term {
  const { primitive, args } = expr;
  if (primitive === "clusterGet" || primitive === "clusterList") return lookup(expr, scope.context.kind);
  if (order === "any order" && (primitive === "inputKeys" || primitive === "mapKeys")) {
    return keysOf(lower(scope, operand(args, 0)), primitive === "mapKeys");
  }
  const [counted] = primitive === "range" ? (argumentsOf(operand(args, 0), "length") ?? []) : [];
  if (counted) return mapped(lower(scope, counted, "any order"), ["index", "unused"], (_, index) => index);
  const found = scope.context.throwingLoop ? searched(scope, expr) : undefined;
  if (found) return tryAt(found, number(0));

  const ofLists = KEEPS_ORDER.includes(primitive) ? order : IGNORES_ORDER.includes(primitive) ? "any order" : "ordered";
  return LOWERINGS[primitive](expr, ...args.map((arg) => lower(scope, arg, ofLists)));
}
