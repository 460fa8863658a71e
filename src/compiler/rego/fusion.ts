// Loop fusion. An intermediate list costs a rule, a copy and often a call for each item, so a loop over such a list is
// rewritten to iterate over the list's own source.
import { memoized as memoizedBy } from "../../support/memo";
import { over, simplified, some, where } from "../ir/comprehensions";
import { constantOf, list, record } from "../../model/ir/constants";
import {
  argumentsOf,
  type Clause,
  type Expr,
  type ExprOf,
  type ForClause,
  isEmpty,
  itemsOf,
  newVariable,
  operand,
  unnamed,
} from "../../model/ir/expr";
import { apply, inlined } from "../ir/functions";
import { and, not } from "../ir/logic";
import type { Primitive } from "../../model/ir/primitives";
import type { Effect, Program } from "../../model/ir/program";
import { usesIndex, mapChangedChildren, mapClauses, type Scoped, substitute } from "../ir/rewrite";
import { childrenOf, clauseExpr, freeVariables, exprKey, memoized, mentions } from "../../model/ir/traverse";
import { arrayOf, union } from "../../model/ir/types";
import { field, isReference, variable } from "../ir/values";
import { isInSdk } from "../../model/span";
import { membershipIn } from "./alternatives";
import { lookupFilters } from "./lookups";
import { sizeOf } from "./sharing";

/** Returns an equivalent program with fewer intermediate lists. It is cached because each Rego target needs it. */
export const withLoopsFused: (program: Program) => Program = memoizedBy((program: Program): Program => {
  const effects = program.effects.flatMap((effect): Effect | Effect[] => {
    const path = mapClauses(effect.path, fusedIn);
    // Failures and inspections are ordered by their loop indexes, so their loops must stay as they are.
    if (effect.kind !== "deny") return { ...effect, path, value: fusedIn(effect.value) };
    const copies = unrolled({ clauses: path, exprs: [fusedIn(effect.value)] }).map(fused);
    return copies.map(({ clauses, exprs }) => ({ ...effect, path: clauses, value: operand(exprs, 0) }));
  });
  return { ...program, effects };
}, new WeakMap());

/** Builds a transform that rewrites each expression after its children. */
function rewriting(rewrite: (expr: Expr) => Expr): (expr: Expr) => Expr {
  const transform: (expr: Expr) => Expr = memoized((expr) => rewrite(mapChangedChildren(expr, transform)));
  return transform;
}

const fusedIn = rewriting((expr) => {
  if (expr.kind === "apply" && (isShortConcat(expr) || onlyForwards(expr))) return inlined(expr);
  if (expr.kind !== "collect" && expr.kind !== "some") return expr;
  const written = { clauses: expr.clauses, exprs: expr.kind === "collect" ? [expr.item] : [] };
  const { clauses, exprs } = fused(written);
  if (clauses === written.clauses) return expr;
  return expr.kind === "collect" ? { ...expr, clauses, item: operand(exprs, 0) } : { ...expr, clauses };
});

/** Replaces the clauses and simplifies the result. Returns undefined if no iteration can pass them. */
function rejoined(written: Scoped, clauses: readonly Clause[]): Scoped | undefined {
  const joined = simplified({ ...written, clauses });
  return (
    joined && {
      clauses: withExclusionLast(mapClauses(joined.clauses, withoutRecordArguments)),
      exprs: joined.exprs.map(withoutRecordArguments),
    }
  );
}

function fused(written: Scoped): Scoped {
  return withFiltersInlined(withSourcesOpened(written));
}

function withSourcesOpened(written: Scoped): Scoped {
  const opened = written.clauses.map((clause) => {
    const source = clause.kind === "if" || usesIndex(written, clause) ? undefined : asCheapLoop(clause.source);
    return source ? { ...clause, source } : clause;
  });
  const isOpened = opened.some((clause, at) => clause !== written.clauses[at]);
  return (isOpened ? rejoined(written, opened) : undefined) ?? written;
}

/** Inlines the predicates that filter a lookup, since a call would convert its arguments for every stored object. */
function withFiltersInlined(written: Scoped): Scoped {
  const filters = written.clauses.flatMap((loop) => lookupFilters(written, loop));
  const clauses = written.clauses.map((clause) => {
    const test = clause.kind === "if" && filters.includes(clause) ? asConjunction(clause.test) : undefined;
    return test && test !== clauseExpr(clause) ? where(test) : clause;
  });
  const isInlined = clauses.some((clause, at) => clause !== written.clauses[at]);
  return (isInlined ? simplified({ ...written, clauses }) : undefined) ?? written;
}

const MAX_INLINED_DEPTH = 3;
const MAX_INLINED_SIZE = 64;

/** Inlines the calls in a test, as long as the result needs no helper, which would be passed the whole object. */
function asConjunction(test: Expr, depth = 0): Expr {
  if (test.kind === "and") return and(...test.operands.map((part) => asConjunction(part, depth)));
  if (test.kind === "some") {
    const inFilter = (clause: Clause): Clause =>
      clause.kind === "if" ? where(asConjunction(clause.test, depth)) : clause;
    return some(test.clauses.map(inFilter));
  }
  const call = unnamed(test.kind === "not" ? test.operand : test);
  if (call.kind !== "apply" || freeVariables(call).size === 0) return test;
  if (depth === MAX_INLINED_DEPTH || sizeOf(call.body) > MAX_INLINED_SIZE || !call.args.every(isReference)) return test;
  const body = unnamed(fusedIn(inlined(call)));
  const result = test.kind === "not" ? not(body) : body;
  return needsHelper(result) ? test : asConjunction(result, depth + 1);
}

function needsHelper(test: Expr): boolean {
  if (test.kind === "and" || test.kind === "named") return childrenOf(test).some(needsHelper);
  return test.kind === "or" ? !membershipIn(test) : test.kind === "not" && unnamed(test.operand).kind === "some";
}

const MAX_COPIES = 5;

/** Unrolls a loop over a list of record literals, with one copy for each record or comprehension of records. */
function unrolled(written: Scoped): Scoped[] {
  for (const [at, clause] of written.clauses.entries()) {
    if (clause.kind === "if" || usesIndex(written, clause)) continue;
    const parts = (argumentsOf(clause.source, "concat") ?? [clause.source]).flatMap(
      (part) => itemsOf(part)?.map((item) => list([item])) ?? [unnamed(part)],
    );
    const makesRecords = (part: Expr): boolean => {
      const item =
        part.kind === "list" ? operand(part.items, 0) : part.kind === "collect" && isCheap(part) && part.item;
      return item !== false && unnamed(item).kind === "record" && isPlain(item) && !constantOf(item);
    };
    if (parts.length < 2 || parts.length > MAX_COPIES || !parts.every(makesRecords) || asCheapLoop(clause.source))
      continue;
    return parts.flatMap((source) => rejoined(written, written.clauses.with(at, { ...clause, source })) ?? []);
  }
  return [written];
}

/** Returns a list in a form that can be fused into a loop, if it is cheap enough to recompute in each loop. */
function asCheapLoop(source: Expr): Expr | undefined {
  const items = unnamed(source);
  if (freeVariables(items).size > 0 && !argumentsOf(items, "concat")) {
    // Recognizes `test ? [item] : []`, which a `flatMap` callback returns to filter items.
    const sides = items.kind === "conditional" ? [items.whenTrue, items.whenFalse] : [];
    const isOneOrNone = sides.some((side) => itemsOf(side)?.length === 1) && sides.some(isEmpty);
    return isOneOrNone && source !== items ? items : undefined;
  }
  const loop = items.kind === "collect" ? items : asLoopOverFields(argumentsOf(items, "concat") ?? []);
  return loop && isCheap(loop) ? loop : undefined;
}

function isCheap({ clauses, item }: ExprOf<"collect">): boolean {
  const isCheapClause = (clause: Clause): boolean => isExclusion(clause) || isPlain(clauseExpr(clause));
  return clauses.every(isCheapClause) && isPlain(item);
}

const MAX_INLINED_PARTS = 8;

/** A function that only concatenates a few strings is cheaper to inline than to call. */
function isShortConcat({ body, args }: ExprOf<"apply">): boolean {
  const parts = body.kind === "call" && body.primitive === "joinTexts" ? body.args : undefined;
  return parts !== undefined && parts.length <= MAX_INLINED_PARTS && [...parts, ...args].every(isReference);
}

/** Whether specializing a function has left only its call of another. The SDK's keep their public names. */
function onlyForwards({ body, params, span }: ExprOf<"apply">): boolean {
  const isParam = (arg: Expr): boolean => arg.kind === "variable" && params.includes(arg.variable);
  return body.kind === "apply" && body.args.every(isParam) && !isInSdk(span);
}

const isPlain: (expr: Expr) => boolean = memoized((expr) => {
  if (expr.kind === "named") return freeVariables(expr).size === 0 || isPlain(expr.value);
  const isSimple = ["list", "record", "not", "is", "equals"].includes(expr.kind) || argumentsOf(expr, "joinTexts");
  return isSimple ? childrenOf(expr).every(isPlain) : isReference(expr);
});

/** Recognizes a filter like `!isExempt(container)`: an expensive call that is assumed to exclude few items. */
function isExclusion(clause: Clause): boolean {
  return clause.kind === "if" && clause.test.kind === "not" && clause.test.operand.kind === "apply";
}

const GROWING: readonly Primitive[] = ["range", "padding", "power", "wholePower", "toFixed"];

/** Whether the cost grows with a number that an earlier test may bound. The SDK's helpers bound their own cost. */
const isUnbounded: (expr: Expr) => boolean = memoized(
  (expr) =>
    expr.kind === "unfold" ||
    (expr.kind === "call" && GROWING.includes(expr.primitive)) ||
    (expr.kind === "apply" && isInSdk(expr.span) ? expr.args : childrenOf(expr)).some(isUnbounded),
);

/** Moves an exclusion filter after the loop's other tests, so that it runs only for items that would be denied. */
function withExclusionLast(clauses: readonly Clause[]): readonly Clause[] {
  if (clauses.map(clauseExpr).some(isUnbounded)) return clauses;
  const exclusion = clauses.find(isExclusion);
  return exclusion ? [...clauses.filter((clause) => clause !== exclusion), exclusion] : clauses;
}

/** One operand of a list concatenation: a loop over a field, and the item that each iteration produces. */
interface FieldLoop {
  readonly loop: ForClause;
  readonly place: ExprOf<"field">;
  readonly item: Expr;
}

function asFieldLoop(items: Expr): FieldLoop | undefined {
  const { clause, item } = over(items);
  const { clauses = [], exprs = [] } = simplified({ clauses: [clause], exprs: [item] }) ?? {};
  const [loop, other] = clauses;
  if (loop?.kind !== "for" || other || loop.source.kind !== "field" || loop.source.key.kind !== "literal")
    return undefined;
  return mentions(operand(exprs, 0), loop.index)
    ? undefined
    : { loop, place: loop.source, item: unnamed(operand(exprs, 0)) };
}

/** Rewrites `[...spec.a, ...spec.b]` as a loop over the keys "a" and "b", if the lists differ only in the key. */
function asLoopOverFields(lists: readonly Expr[]): ExprOf<"collect"> | undefined {
  const parts = lists.map(asFieldLoop);
  const [first] = parts;
  if (!first || !parts.every((part) => part !== undefined)) return undefined;
  if (parts.some(({ place }) => exprKey(place.object) !== exprKey(first.place.object))) return undefined;

  const keys = over(list(parts.map(({ place }) => place.key)), "list");
  const source = field(first.place.object, keys.item, union(...parts.map(({ place }) => place.type)));
  const name = (parts.find(({ loop }) => loop.item.name !== first.loop.item.name) ?? first).loop.item.name;
  const loop = over(source, name).clause;
  const general = parts.map((part) => {
    const item = substitute(part.item, new Map([[part.loop.item, loop.item]]));
    const withKey = (value: Expr): Expr => (exprKey(value) === exprKey(part.place.key) ? keys.item : unnamed(value));
    return item.kind === "record" ? record(item.keys.map((key, at) => [key, withKey(operand(item.values, at))])) : item;
  });
  const item = general.every((one) => exprKey(one) === exprKey(operand(general, 0))) ? widest(general) : undefined;
  return item && { kind: "collect", clauses: [keys.clause, loop], item, type: arrayOf(item.type) };
}

/** Merges equal expressions into one with the union of their types. Only items and records of items are handled. */
function widest(alike: readonly Expr[]): Expr | undefined {
  const first = operand(alike, 0);
  const type = union(...alike.map((one) => one.type));
  if (first.kind === "variable" || first.kind === "literal") return { ...first, type };
  if (first.kind !== "record" && first.kind !== "otherwise") return undefined;
  const children = childrenOf(first).map((_, at) => widest(alike.map((one) => operand(childrenOf(one), at))));
  if (!children.every((child) => child !== undefined)) return undefined;
  return first.kind === "record"
    ? record(first.keys.map((key, at) => [key, operand(children, at)]))
    : { ...first, value: operand(children, 0), fallback: operand(children, 1), type };
}

/** Replaces a record literal that is passed to a function with one argument for each of its fields. */
const withoutRecordArguments: (expr: Expr) => Expr = rewriting((expr) => {
  if (expr.kind !== "apply") return expr;
  const at = expr.args.findIndex((arg) => unnamed(arg).kind === "record" && isPlain(arg));
  const passed = at === -1 ? undefined : unnamed(operand(expr.args, at));
  if (passed?.kind !== "record") return expr;
  const fields = passed.keys.map((key) => newVariable(key));
  const parts = record(
    passed.keys.map((key, n) => [key, variable(operand(fields, n), operand(passed.values, n).type)]),
  );
  const body = withoutRecordArguments(substitute(expr.body, new Map([[operand(expr.params, at), parts]])));
  const [params, args] = [expr.params.toSpliced(at, 1, ...fields), expr.args.toSpliced(at, 1, ...passed.values)];
  return apply(expr.name, params, args, body, expr.span);
});
