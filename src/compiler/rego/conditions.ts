// Lowers IR conditions and clauses to Rego statements.
import { simplified } from "../ir/comprehensions";
import { FALSE, list, record } from "../../model/ir/constants";
import {
  argumentsOf,
  type Clause,
  type Expr,
  type ExprOf,
  type ForClause,
  operand,
  unnamed,
} from "../../model/ir/expr";
import { isPresent, not } from "../ir/logic";
import { afterFolding, freshened, usesIndex, type Scoped } from "../ir/rewrite";
import { otherwise } from "../ir/values";
import { clauseExpr, exprKey, freeVariables, mentions, variablesOf } from "../../model/ir/traverse";
import { canBe, optional, type Tag, tagsOf } from "../../model/ir/types";
import { alternativesOf, conjunctsOf, membershipIn, withExclusionsJoined } from "./alternatives";
import { Body, variableKey } from "./body";
import { assertNeededValues } from "./fallbacks";
import { applied, helper } from "./helpers";
import { enterLookup, lookupFilters } from "./lookups";
import { namesFor, qualified } from "./names";
import { sizeOf } from "./sharing";
import { call, infix, iterate, name, NULL, scalar, set, type Statement, type Term, test } from "./syntax";
import { indexed, iterable, partial, plainValue, value } from "./values";

const OPPOSITES: Readonly<Record<string, string>> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

/** Adds clauses to a body, and returns the expressions to evaluate in their scope. */
export function enter(body: Body, written: Scoped): readonly Expr[] {
  const isNested = variablesOf(written.clauses).some((bound) => body.knows(variableKey(bound)));
  const { clauses, exprs } = isNested ? freshened(written) : written;
  let tests: Expr[] = [];
  const assertTests = (): void => {
    for (const part of withExclusionsJoined(conjunctsOf(tests))) assert(body, part);
    tests = [];
  };
  let filters: readonly Clause[] = [];
  for (const clause of clauses) {
    if (clause.kind === "if") {
      if (!filters.includes(clause)) tests.push(clause.test);
      continue;
    }
    assertTests();
    filters = lookupFilters({ clauses, exprs }, clause);
    if (filters.length > 0) {
      enterLookup(body, clause, filters);
      continue;
    }
    const item = body.reserve(namesFor(clause.item.name, clause.source, body.owner));
    const key = body.reserve([clause.index.name, ...qualified(clause.index.name, [clause.item.name])]);
    const isOrdered = (): boolean => body.isListComprehension || usesIndex({ clauses, exprs }, clause);
    const keys = keysIn(clause.source);
    if (keys && !isOrdered()) enterKeys(body, keys, item);
    else body.add(iterate(item, iterable(body, clause.source), key));
    body.bind(variableKey(clause.item), item);
    body.bind(variableKey(clause.index), key);
    body.facts.recordIndex(clause.index);
    if (clause.source.kind === "field") body.facts.record(isPresent(asOptional(clause.source)));
  }
  assertTests();
  return exprs;
}

function keysIn(source: Expr): ExprOf<"call"> | undefined {
  const keys = unnamed(source);
  return keys.kind === "call" && ["inputKeys", "mapKeys"].includes(keys.primitive) ? keys : undefined;
}

/** Iterates over an object's keys directly, which avoids listing and sorting them when order does not matter. */
function enterKeys(body: Body, { primitive, args }: ExprOf<"call">, key: string): void {
  const member = body.reserve("member");
  body.add(iterate(member, partial(body, operand(args, 0)), key));
  if (primitive === "inputKeys") body.add(test(infix(name(member), "!=", NULL)));
}

/** Like `enter`, for clauses that have not been simplified yet. */
export function enterPath(body: Body, written: Scoped): readonly Expr[] {
  return enter(body, simplified(written) ?? { ...written, clauses: [{ kind: "if", test: FALSE }, ...written.clauses] });
}

/** Adds statements that succeed exactly when a condition is true. */
export function assert(body: Body, expr: Expr): void {
  assertNeededValues(body, expr);
  // Record the fact first, so that a value tested for presence is read directly: if it is absent, the body fails.
  body.facts.record(expr);
  if (expr.kind === "and") for (const part of withExclusionsJoined(conjunctsOf(expr.operands))) assert(body, part);
  else if (expr.kind === "some" && !body.isListComprehension) enter(body, { clauses: expr.clauses, exprs: [] });
  else if (expr.kind === "named" && isInline(body, expr, expr.value)) assert(body, expr.value);
  else if (
    expr.kind === "not" &&
    expr.operand.kind === "named" &&
    isInline(body, expr.operand, not(expr.operand.value))
  )
    assert(body, not(expr.operand.value));
  else if (expr.kind !== "literal" || expr.value !== true)
    body.add(expr.kind === "not" ? statementFor(body, expr.operand, true) : statementFor(body, expr, false));
}

const MAX_INLINE_TEST_SIZE = 8;

/** Whether to write out a named test. One that depends only on the input stays a rule, which OPA caches. */
function isInline(body: Body, named: ExprOf<"named">, asserted: Expr): boolean {
  if (named.name === "") return true;
  if (freeVariables(named).size === 0 || body.knows(exprKey(named)) || needsPredicate(asserted)) return false;
  return !body.context.uses.isRepeated(named) || sizeOf(asserted) <= MAX_INLINE_TEST_SIZE;
}

function needsPredicate(expr: Expr): boolean {
  if (expr.kind === "and") return expr.operands.some(needsPredicate);
  return (expr.kind === "not" ? expr.operand : expr).kind === "some" || alternativesOf(expr).length > 1;
}

function statementFor(body: Body, expr: Expr, isNegated: boolean): Statement {
  if (body.knows(exprKey(expr))) return test(value(body, expr), isNegated);
  const membership = expr.kind === "or" ? membershipIn(expr) : undefined;
  if (membership) {
    // `not` would not catch a missing subject.
    const subject = (isNegated ? value : partial)(body, membership.subject);
    return test(infix(subject, "in", set(membership.options.map((option) => value(body, option)))), isNegated);
  }

  switch (expr.kind) {
    case "apply":
      return test(applied(body, "predicate", expr), isNegated);
    case "named":
      return test(helper(body, "predicate", expr.value, expr), isNegated);
    case "and":
    case "or":
    case "some":
      return (
        (isNegated && expr.kind === "some" ? asEvery(body, expr) : undefined) ??
        test(helper(body, "predicate", expr, { name: "" }), isNegated)
      );
    case "is":
      if (isNegated && expr.tags.join() === "undefined") return presenceOf(body, expr.operand);
      break;
    case "equals":
      if (expr.right.kind === "literal" && canBe(expr.left.type, "undefined")) {
        // `not` catches a missing value only in a plain reference, because OPA evaluates a call's arguments first.
        const subject = partial(body, expr.left);
        const equality = infix(subject, "==", value(body, expr.right));
        if (body.facts.isPresent(expr.left)) return withPolarity(equality, isNegated);
        if (subject.kind === "index" && isPlainReference(subject)) return test(equality, isNegated);
        if (!isNegated || subject.kind !== "index") return withPolarity(equality, isNegated);
      }
      // A missing field cannot equal the other side, so it is correct for the statement to be undefined then.
      if (!isNegated && expr.left.kind === "field" && !canBe(expr.right.type, "undefined"))
        return test(infix(partial(body, expr.left), "==", value(body, expr.right)));
      break;
    default:
  }
  return withPolarity(plainValue(body, expr), isNegated);
}

function presenceOf(body: Body, expr: Expr): Statement {
  const [map, key, zero] = expr.kind === "call" && expr.primitive === "mapValue" ? expr.args : [];
  // A null in the map reads as the zero value, so the key alone decides, and no helper need be called.
  if (map?.kind === "field" && key && zero && !canBe(zero.type, "undefined") && !body.knows(exprKey(expr))) {
    if (canBe(expr.type, "boolean") || freeVariables(map).size === 0)
      return test(infix(value(body, key), "in", call("object.keys", partial(body, map))));
    // This holds for every value that the map can have, and in a loop it is much cheaper than listing the keys.
    return test(infix(indexed(body, map, partial(body, map), value(body, key)), "!=", scalar(false)));
  }
  return test(infix(partial(body, expr), "!=", NULL));
}

/** "No item passes the test" as an `every`, if there is only one test. */
function asEvery(outer: Body, { clauses }: ExprOf<"some">): Statement | undefined {
  const [loop, ...filters] = clauses;
  if (loop?.kind !== "for" || filters.some(({ kind }) => kind === "for")) return undefined;
  const end = endOf(outer, loop, filters[0]);
  const [filter, other] = conjunctsOf(filters.slice(end ? 1 : 0).map(clauseExpr));
  if (!filter || other || mentions(filter, loop.index) || !mentions(filter, loop.item)) return undefined;
  const keys = end ? undefined : keysIn(loop.source);
  if (keys?.primitive === "inputKeys" || outer.knows(variableKey(loop.item))) return undefined;

  // `every` fails on a missing collection.
  const source = keys ? operand(keys.args, 0) : loop.source;
  // A function's parameter may hold null in place of an empty object.
  if (keys && unnamed(source).kind !== "field") return undefined;
  const all = value(outer, otherwise(asOptional(source), keys ? record([]) : list([])));
  const term = end ? call("array.slice", all, scalar(0), value(outer, end)) : all;
  const body = new Body(outer.context, outer);
  const item = body.reserve(namesFor(end ? `earlier_${loop.item.name}` : loop.item.name, loop.source, body.owner));
  body.bind(variableKey(loop.item), item);
  if (filter.kind === "or" && needsPredicate(not(filter))) body.add(statementFor(body, filter, true));
  else assert(body, not(filter));
  return { kind: "every", ...(keys ? { key: item, item: "_" } : { item }), term, body: body.finish().body };
}

/** The index of an enclosing loop, if the clause keeps this loop to the items before it. */
function endOf({ facts }: Body, loop: ForClause, clause: Clause | undefined): Expr | undefined {
  const [index, end] = (clause && argumentsOf(clauseExpr(clause), "less")) ?? [];
  const isOwnIndex = index?.kind === "variable" && index.variable === loop.index;
  return isOwnIndex && end && facts.isIndex(end) && !mentions(end, loop.index) ? end : undefined;
}

/** A loop may read a field that is missing, whatever its type says. The type of a parameter is exact. */
function asOptional(expr: Expr): Expr {
  if (expr.kind !== "field" || (expr.object.kind === "input" && expr.object.name === "params")) return expr;
  return { ...expr, object: asOptional(expr.object), type: optional(expr.type) };
}

function isPlainReference(term: Term): boolean {
  return term.kind === "index" ? isPlainReference(term.base) : term.kind === "name";
}

/** Turns a term that is always true or false into a statement, negating it if required. */
function withPolarity(term: Term, isNegated: boolean): Statement {
  const opposite = isNegated && term.kind === "infix" ? OPPOSITES[term.operator] : undefined;
  return term.kind === "infix" && opposite !== undefined
    ? test({ ...term, operator: opposite })
    : test(term, isNegated);
}

const TYPE_TESTS: readonly (readonly [string, readonly Tag[]])[] = [
  ["is_null", ["undefined"]],
  ["is_string", ["string"]],
  ["is_boolean", ["boolean"]],
  ["is_array", ["array", "set", "map"]],
  ["is_number", ["integer", "decimal"]],
  ["is_object", ["object", "null"]],
];

/** An `equals` or an `is` as a term that is true or false. */
export function comparison(body: Body, expr: ExprOf<"equals" | "is">): Term {
  if (expr.kind === "equals") return infix(value(body, expr.left), "==", value(body, expr.right));
  const subject = value(body, expr.operand);
  // A variable keeps its type when its value is folded.
  const [possible, wanted] = [afterFolding(tagsOf(expr.operand.type)), afterFolding(expr.tags)];
  const asksExactly = (tags: readonly Tag[]): boolean =>
    possible.every((tag) => tags.includes(tag) === wanted.includes(tag));
  const [builtin] = TYPE_TESTS.find(([, tags]) => asksExactly(tags)) ?? [];
  if (builtin !== undefined) return call(builtin, subject);
  if (asksExactly(["null"])) return infix(subject, "==", name("js.nil"));
  if (asksExactly(["nan"])) return infix(subject, "==", name("num.nan"));
  const kinds = [...new Set(wanted.map((tag) => (tag === "set" || tag === "map" ? "array" : tag)))].map(scalar);
  return kinds.length === 1
    ? infix(call("js.kind", subject), "==", operand(kinds, 0))
    : infix(call("js.kind", subject), "in", set(kinds));
}
