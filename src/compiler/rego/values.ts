// Lowers IR expressions to Rego terms.
import { constantOf } from "../../model/ir/constants";
import {
  argumentsOf,
  type Expr,
  type ExprOf,
  operand,
  type Scalar,
  stringLiteralOf,
  unnamed,
} from "../../model/ir/expr";
import { freeVariables, exprKey } from "../../model/ir/traverse";
import { where } from "../ir/comprehensions";
import { unconditionalParts } from "../ir/unconditional-parts";
import { canBe, closedFields, isOnly } from "../../model/ir/types";
import { Body, variableKey } from "./body";
import { comparison, enter } from "./conditions";
import { applied, helper } from "./helpers";
import { namesFor } from "./names";
import { lowerCall } from "./primitives";
import { array, call, compact, index, name, namesIn, NULL, object, scalar, type Statement, type Term } from "./syntax";
import { unfolded } from "./unfold";

/** Returns a term that is always defined in Rego. It is null if the expression is `undefined`. */
export function value(body: Body, expr: Expr): Term {
  const isWorthFinding = expr.kind !== "literal" && expr.kind !== "input";
  const known = isWorthFinding ? body.find(exprKey(expr)) : undefined;
  if (known !== undefined) return name(known);
  if (!body.context.uses.deservesName(expr)) return plainValue(body, expr);

  const inner = expr.kind === "named" ? expr.value : expr;
  const isPresent = inner.kind === "otherwise" && body.facts.isPresent(inner.value);
  if (isPresent && body.knows(exprKey(inner.value))) return value(body, inner.value);
  if (isPresent && inner === expr && inner.value.kind === "field") return partial(body, inner.value);
  const { name: own, span } = expr.kind === "named" ? expr : { name: "", span: undefined };
  if (freeVariables(expr).size === 0) return helper(body, "value", inner, { name: own, span });

  const isShared = body.context.uses.deservesFunction(expr);
  const term = isShared ? helper(body, "value", inner, { name: own, span, isShared }) : plainValue(body, inner, own);
  // The author's variable stays unless its name is in the term too, as that of a field or of a helper, or it is text.
  const isTemporary =
    !span ||
    term.kind === "index" ||
    isShared ||
    needsHelper(unnamed(inner)) ||
    argumentsOf(inner, "joinTexts") !== undefined;
  return body.store(exprKey(expr), namesFor(own, inner, body.owner), term, isTemporary);
}

const needsHelper = ({ kind }: Expr): boolean => ["not", "and", "or", "some", "conditional"].includes(kind);

/** Stores a value in a variable because it is about to be used twice. */
export function hold(body: Body, expr: Expr, own = ""): void {
  const term = value(body, expr);
  if (term.kind !== "name") body.store(exprKey(expr), namesFor(own, expr, body.owner), term, true);
  else if (body.hasName(term.name)) body.bind(exprKey(expr), term.name);
}

/** Like `value`, but never stores the expression itself in a variable. `own` is the author's name for it. */
export function plainValue(body: Body, expr: Expr, own = ""): Term {
  const viaHelper = (): Term => helper(body, "value", expr, { name: own });
  switch (expr.kind) {
    case "literal":
      return literalTerm(expr.value);
    case "variable":
      return name(body.find(variableKey(expr.variable)) ?? unbound(expr.variable.name));
    case "input":
      if (expr.name === "serverMinor") throw new Error("a policy that reads the server's version was not optimized");
      return body.context.inputs[expr.name];
    case "named":
      return expr.value.kind === "named" ? value(body, expr.value) : plainValue(body, expr.value, own);
    case "apply":
      return applied(body, "value", expr);
    case "list":
      return tableOf(expr.items, compact(array(expr.items.map((item) => value(body, item)))));
    case "record":
      return tableOf(
        expr.values,
        compact(object(expr.keys.map((key, at) => [scalar(key), value(body, operand(expr.values, at))]))),
      );
    case "field":
      return canBe(expr.type, "undefined") && !body.facts.isPresent(expr) && !isOfRecord(expr)
        ? fieldOr(body, expr, NULL)
        : partial(body, expr);
    case "otherwise":
      if (body.facts.isPresent(expr.value)) return partial(body, expr.value);
      if (!isAlwaysDefined(expr.fallback)) return viaHelper();
      if (expr.value.kind === "field") return fieldOr(body, expr.value, value(body, expr.fallback));
      return call("js.or_else", value(body, expr.value), value(body, expr.fallback));
    case "call":
      return lowerCall(body, expr);
    case "collect":
      return comprehension(body, expr);
    case "let":
      return bound(body, expr);
    case "unfold":
      return unfolded(body, expr);
    case "equals":
    case "is":
      return comparison(body, expr);
    case "not":
    case "and":
    case "or":
    case "some":
    case "conditional":
      return viaHelper();
    case "fold":
      throw new Error("a fold has reached the back end");
  }
}

/**
 * OPA's type checker rejects a read of a field that every row of a literal lacks, and most uses of the null that stands
 * for an item whose computation throws. Such a literal hides its type.
 */
function tableOf(items: readonly Expr[], term: Term): Term {
  const rows = items.map(unnamed).filter((item) => item.kind === "record");
  const present = new Set(rows.flatMap(({ keys }) => keys));
  const read = rows.flatMap(({ type }) => [...(closedFields(type)?.keys() ?? [])]);
  const isTyped = read.every((key) => present.has(key)) && items.every(({ type }) => type.length > 0);
  return isTyped ? term : call("js.untyped", term);
}

/** The policy's own records hold null for a field that is undefined, so they never lack one. */
function isOfRecord({ object: holder, key }: ExprOf<"field">): boolean {
  const fields = closedFields(holder.type);
  return fields?.has(stringLiteralOf(key) ?? "") === true && unnamed(holder).kind === "apply";
}

function bound(body: Body, binding: ExprOf<"let">): Term {
  const { variable, value: item, body: rest } = binding;
  const term = isAlwaysUsed(binding) ? value(body, item) : valueOrNull(body, binding);
  body.store(variableKey(variable), namesFor(variable.name, item, body.owner), term, term.kind === "name");
  return value(body, rest);
}

/** The comprehension makes the value null where it is meaningless, so that the body does not fail there. */
function valueOrNull(body: Body, { tests, value: item }: ExprOf<"let">): Term {
  const inner = new Body(body.context, body, true);
  enter(inner, { clauses: tests.map(where), exprs: [item] });
  const { value: head = NULL, body: statements } = inner.finish(value(inner, item));
  const parts = isMembership(head) ? withNamedHead(inner, item, head, statements) : { item: head, body: statements };
  return call("js.item", { kind: "comprehension", ...parts }, scalar(0));
}

/** `opa fmt` drops the parentheses that `in` needs in a comprehension's head. */
function isMembership(term: Term): boolean {
  return term.kind === "infix" && term.operator === "in";
}

function withNamedHead(
  body: Body,
  item: Expr,
  term: Term,
  statements: readonly Statement[],
): { item: Term; body: Statement[] } {
  const member = body.reserve(namesFor("", item, body.owner));
  return { item: name(member), body: [...statements, { kind: "assign", name: member, term }] };
}

function isAlwaysUsed({ variable, tests, body }: ExprOf<"let">): boolean {
  const uses = (expr: Expr): boolean =>
    expr.kind === "let"
      ? uses(expr.body) || (uses(expr.value) && isAlwaysUsed(expr))
      : unconditionalParts(expr).has(variableKey(variable));
  return tests.length === 0 && uses(body);
}

function comprehension(outer: Body, list: ExprOf<"collect">): Term {
  const { clauses, item } = list;
  // Fusion can show that computing an item throws. OPA's type checker would reject a list of its placeholder, null.
  if (item.type.length === 0) return array([]);
  // A set is searched in constant time, and its members may come twice and in any order.
  const isSet = isOnly(item.type, "string", "undefined") && outer.context.uses.isOnlySearched(list);
  const body = new Body(outer.context, outer, !isSet);
  const head = value(body, operand(enter(body, { clauses, exprs: [item] }), 0));
  const { value: term = NULL, body: statements } = body.finish(head);
  // Regal takes a variable key in the head for iteration.
  if ((term.kind === "index" && term.key.kind === "name") || isMembership(term))
    return { kind: "comprehension", isSet, ...withNamedHead(body, item, term, statements) };
  const last = statements.at(-1);
  const isPath = last?.kind === "assign" && last.term.kind === "index" && namesIn(last.term).length === 1;
  const isAlias = isPath && term.kind === "name" && term.name === last.name;
  return {
    kind: "comprehension",
    isSet,
    item: isAlias ? last.term : term,
    body: isAlias ? statements.slice(0, -1) : statements,
  };
}

function unbound(variable: string): never {
  throw new Error(`the variable ${variable} is used outside its scope`);
}

function literalTerm(constant: Scalar): Term {
  if (constant === null) return name("js.nil");
  if (typeof constant !== "number" || Number.isFinite(constant)) return scalar(constant ?? null);
  return name(Number.isNaN(constant) ? "num.nan" : constant > 0 ? "num.infinity" : "num.negative_infinity");
}

/** Returns a direct reference. If the expression is `undefined`, the term may be either null or undefined. */
export function partial(body: Body, expr: Expr): Term {
  if (body.knows(exprKey(expr))) return value(body, expr);
  if (expr.kind === "named" && !body.context.uses.deservesName(expr)) return partial(body, expr.value);
  const parameter = ofParameter(expr, body.context.params.one);
  if (parameter?.kind === "call" && body.context.uses.isFrequent(expr)) {
    const branches = [{ value: parameter, body: [] }];
    return name(body.context.module.define(namesFor("", expr), { form: "value", params: [], branches }));
  }
  if (parameter) return parameter;
  const [holder, key] =
    expr.kind === "field"
      ? [expr.object, expr.key]
      : expr.kind === "call" && expr.primitive === "item"
        ? expr.args
        : [];
  if (!holder || !key) return value(body, expr);
  return indexed(body, holder, asSent(body, holder, key) ?? iterable(body, holder), value(body, key));
}

function asSent({ context }: Body, holder: Expr, key: Expr): Term | undefined {
  const isObject = holder.kind === "input" && holder.name === "object";
  return isObject && (stringLiteralOf(key) ?? "metadata") !== "metadata" ? context.objectAsSent : undefined;
}

/** Returns a term for reading the items of a list or the fields of an object. It may be undefined if there are none. */
export function iterable(body: Body, expr: Expr): Term {
  return ofParameter(expr, body.context.params.itemsOf) ?? partial(body, expr);
}

function ofParameter(expr: Expr, termFor: (key: string) => Term | undefined): Term | undefined {
  const isParameter = expr.kind === "field" && expr.object.kind === "input" && expr.object.name === "params";
  const key = isParameter ? stringLiteralOf(expr.key) : undefined;
  return key === undefined ? undefined : termFor(key);
}

/** Indexes a term. A literal or a comprehension is assigned to a variable first, for readability. */
export function indexed(body: Body, holder: Expr, base: Term, key: Term): Term {
  if (base.kind === "name" || base.kind === "index" || base.kind === "call") return index(base, key);
  return index(body.assigned(namesFor("", holder, body.owner), base), key);
}

/** The path to a key of an object that may be absent, starting at the nearest ancestor that is always present. */
export function pathTo(body: Body, object: Expr, key: Expr): { holder: Expr; root: Term; path: Term[] } {
  const keys = [key];
  let holder = object;
  for (; holder.kind === "field" && canBe(holder.type, "undefined"); holder = holder.object) keys.unshift(holder.key);
  const root = asSent(body, holder, operand(keys, 0)) ?? value(body, holder);
  return { holder, root, path: keys.map((step) => value(body, step)) };
}

function fieldOr(body: Body, expr: ExprOf<"field">, fallback: Term): Term {
  const { holder, root, path } = pathTo(body, expr.object, expr.key);
  // object.get costs a fifth of js.get, but it does not replace a null and it needs an object. A function's parameter
  // may hold null in place of an empty object.
  const isObject = unnamed(holder).kind !== "variable" && isOnly(holder.type, "object");
  const isStored = body.facts.isStored(holder);
  const keys = path.length === 1 ? operand(path, 0) : array(path);
  const orNull = call("object.get", root, keys, NULL);
  if ((isObject || isStored) && fallback.kind === "scalar" && fallback.value === null) return orNull;
  return isStored ? call("js.or_else", orNull, fallback) : call("js.get", root, keys, fallback);
}

/** Whether an expression can be evaluated even when the conditions that guard it are false. */
function isAlwaysDefined(expr: Expr): boolean {
  if (expr.kind === "variable" || expr.kind === "input" || constantOf(expr)) return true;
  if (expr.kind === "otherwise") return isAlwaysDefined(expr.value) && isAlwaysDefined(expr.fallback);
  return (
    expr.kind === "field" && canBe(expr.type, "undefined") && isAlwaysDefined(expr.object) && isAlwaysDefined(expr.key)
  );
}
