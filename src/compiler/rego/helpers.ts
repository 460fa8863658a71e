// Generates helper rules and functions for what one Rego body cannot express: `||`, conditionals and negated loops.
import { unconditionalParts } from "../ir/unconditional-parts";
import { constantOf, FALSE, TRUE } from "../../model/ir/constants";
import { argumentsOf, type Expr, type ExprOf, operand } from "../../model/ir/expr";
import { and, isPresent, not } from "../ir/logic";
import { anyPart, freeVariables, exprKey } from "../../model/ir/traverse";
import { isOnly, type Tag } from "../../model/ir/types";
import { defined, isReference, shared } from "../ir/values";
import { isInSdk, SDK_LABEL, spanLocation, type Span } from "../../model/span";
import { Body, Parameters, type ProgramContext, variableKey } from "./body";
import { alternativesOf } from "./alternatives";
import { assert } from "./conditions";
import { Facts } from "./facts";
import { functionNamesFor, namesFor, qualified, subjectsOf, subjectsOfAll } from "./names";
import { contains, sizeOf, type Uses } from "./sharing";
import { type Branch, call, name, type Term } from "./syntax";
import { hold, plainValue, value } from "./values";

export type Form = "value" | "predicate";

const readsInput = anyPart(({ kind }) => kind === "input");

/** Where a helper comes from. The name is the author's for its value, or empty. */
export interface Origin {
  readonly name: string;
  readonly span?: Span;
  /** Whether several rules are expected to call the helper. */
  readonly isShared?: boolean;
}

interface Choice {
  readonly test: Expr;
  readonly whenTrue: Expr;
  readonly whenFalse: Expr;
}

/** A test or a value of at most this size is repeated in an `else` chain if that saves a helper. */
const MAX_REPEATED_SIZE = 12;

const isSlow = anyPart(({ kind }) => ["apply", "collect", "some", "conditional", "unfold"].includes(kind));
const isRepeatable = (expr: Expr): boolean => sizeOf(expr) <= MAX_REPEATED_SIZE && !isSlow(expr);

/** Views an expression as the first link of an `else` chain, in whichever way needs the fewest helpers. */
function choiceIn(expr: Expr, uses: Uses): Choice | undefined {
  // One call reads a field with a constant fallback.
  if (expr.kind === "otherwise" && expr.value.kind === "field" && constantOf(expr.fallback)) return undefined;
  if (expr.kind === "otherwise")
    return { test: isPresent(shared(expr.value)), whenTrue: defined(shared(expr.value)), whenFalse: expr.fallback };
  if (expr.kind !== "conditional")
    return isOnly(expr.type, "boolean") && expr.kind !== "literal"
      ? { test: expr, whenTrue: TRUE, whenFalse: FALSE }
      : undefined;
  const inverted = { test: not(expr.test), whenTrue: expr.whenFalse, whenFalse: expr.whenTrue };
  const isChain = (side: Expr): boolean => side.kind === "conditional" && !uses.deservesName(side);
  const helpersFor = ({ test, whenTrue }: Choice): number =>
    Number(isChain(whenTrue)) + Number(alternativesOf(test).length > 1) / (isReference(whenTrue) ? 2 : 1);
  const exitsEarly = constantOf(expr.whenTrue) && !constantOf(expr.whenFalse) && expr.whenFalse.kind !== "conditional";
  const saving = helpersFor(expr) - helpersFor(inverted);
  const choice = saving > 0 || (saving === 0 && exitsEarly) ? inverted : expr;

  const { test, whenTrue: inner } = choice;
  if (inner.kind !== "conditional" || !isChain(inner) || test.kind === "or" || !isRepeatable(test)) return choice;
  const rest = { ...expr, ...choice, whenTrue: inner.whenFalse };
  return { test: and(test, inner.test), whenTrue: inner.whenTrue, whenFalse: rest };
}

/** The values that `expr` always computes and `later` reuses, and that are not yet in a variable. */
function worthComputingFirst(body: Body, expr: Expr, later: readonly Expr[]): Expr[] {
  return [...unconditionalParts(expr)].flatMap(([key, part]) => {
    const isOwn = key !== exprKey(expr) && freeVariables(part).size > 0 && !isOnly(part.type, "boolean");
    const isNeeded = isOwn && body.context.uses.isRepeated(part) && body.context.uses.deservesName(part);
    return isNeeded && later.some((other) => contains(other, key)) && !body.knows(key) ? [part] : [];
  });
}

/** The left side of `??` is both tested and returned, so a call there is stored in a variable. */
function holdIfCalled(body: Body, expr: Expr): void {
  if (isSlow(expr) || argumentsOf(expr, "mapValue")) hold(body, expr);
}

function chain(context: ProgramContext, parameters: Parameters, expr: Expr): Branch[] {
  const first = new Body(context, parameters);
  const isOpen = !context.uses.deservesName(expr) || expr.kind !== "named";
  const inner = expr.kind === "named" ? expr.value : expr;
  const choice = isOpen ? choiceIn(inner, context.uses) : undefined;
  if (!choice || !worthComputingFirst(first, expr, [choice.whenFalse]).every(isRepeatable)) {
    return [first.finish(expr.kind === "named" ? value(first, expr) : plainValue(first, expr))];
  }
  const links = (isReference(choice.whenTrue) ? alternativesOf(choice.test) : [choice.test]).map((test) => {
    const body = new Body(context, parameters);
    if (inner.kind === "otherwise") holdIfCalled(body, inner.value);
    assert(body, test);
    return body.finish(value(body, choice.whenTrue));
  });
  return [...links, ...chain(context, parameters, choice.whenFalse)];
}

export function branchesOf(form: Form, context: ProgramContext, parameters: Parameters, expr: Expr): Branch[] {
  if (form === "value") return chain(context, parameters, expr);
  return alternativesOf(expr).map((alternative) => {
    const body = new Body(context, parameters);
    assert(body, alternative);
    return body.finish();
  });
}

function reference(context: ProgramContext, home: ProgramContext, ruleName: string, args: readonly Term[]): Term {
  const defined = (home.module === context.module ? "" : home.module.prefix) + ruleName;
  return args.length === 0 ? name(defined) : call(defined, ...args);
}

/** Defines a helper for an expression and returns a call of it, passing the variables it needs from `body`. */
export function helper(body: Body, form: Form, expr: Expr, { name: own, span, isShared }: Origin): Term {
  const { context, owner } = body;
  const isClosed = freeVariables(expr).size === 0;
  const known = isClosed ? context.rules[form].get(expr) : undefined;
  if (known) return known;

  const choice = form === "value" ? choiceIn(expr, context.uses) : undefined;
  for (const part of worthComputingFirst(body, expr, choice ? [choice.whenFalse] : alternativesOf(expr).slice(1)))
    hold(body, part);
  const parameters = new Parameters(own || owner, isClosed ? undefined : body, isShared ? new Facts() : undefined);
  const branches = branchesOf(form, context, parameters, expr);
  // The result of a function is often stored under the author's name, but that of a rule or a test is not.
  const isPlain = own === "" ? isClosed && isReference(expr) : isClosed || form === "predicate";
  const params = parameters.names.map((param) => context.module.bestNameOf(param));
  const wanted = isPlain ? namesFor(own, expr, owner) : functionNamesFor(own, expr, params, owner);
  const members = isClosed ? membersIn(branches) : undefined;
  const defined = context.module.define(wanted, {
    form: members ? "members" : form,
    params: parameters.names,
    branches: members ? [members] : branches,
    comment: span && spanLocation(span),
  });
  const term = reference(context, context, defined, parameters.captured);
  if (isClosed) context.rules[form].set(expr, term);
  return term;
}

/** A rule that is only a set comprehension is written with `contains`. */
function membersIn([only, other]: readonly Branch[]): Branch | undefined {
  const term = only?.body.length === 0 && !other ? only.value : undefined;
  return term?.kind === "comprehension" && term.isSet ? { value: term.item, body: term.body } : undefined;
}

const QUANTITY_FILE = `${SDK_LABEL}quantity.ts`;
const QUANTITY_TAGS: readonly Tag[] = ["string", "integer", "decimal", "undefined"];
const QUANTITY_FUNCTIONS = new Map([
  ["units", "quantities.whole_units"],
  ["milliUnits", "quantities.milli_units"],
]);

/** Lowers a call of a function from the policy's source or the SDK. */
export function applied(
  body: Body,
  form: Form,
  { name: own, params, args, body: result, span }: ExprOf<"apply">,
): Term {
  const { context } = body;
  const terms = args.map((arg) => value(body, arg));
  const isQuantity =
    args.length === 1 && isOnly(operand(args, 0).type, ...QUANTITY_TAGS) && span.label === QUANTITY_FILE;
  const callee = isQuantity ? QUANTITY_FUNCTIONS.get(own) : undefined;
  if (callee !== undefined) return call(callee, ...terms);
  const isSelfContained = [...freeVariables(result)].every((free) => params.includes(free));
  // The programs of one module can mean different things by an input, so a function that reads one is lowered for each.
  const isReusable = isSelfContained && !readsInput(result);
  const isShared = isInSdk(span) && isReusable && context.module !== context.sdk;
  const home = isShared
    ? { ...context, module: context.sdk, rules: noRules(), functions: context.sdk.functions }
    : context;
  const functions = (isReusable ? home.module : context).functions[form];
  const written = isSelfContained ? functions.get(result) : undefined;
  if (written !== undefined) return reference(context, home, written, terms);

  const parameters = new Parameters(own, isSelfContained ? undefined : body);
  for (const param of params)
    parameters.declare(variableKey(param), home.module.placeholder([param.name, ...qualified(param.name, [own])]));
  const branches = branchesOf(form, home, parameters, result);
  // A function has one definition for each way that it is specialized, and the later ones are named for their use.
  const uses = [...subjectsOfAll(args), ...params.map((param) => param.name), ...subjectsOf(result), body.owner];
  const defined = home.module.define([own, ...qualified(own, uses)], {
    form,
    params: parameters.names,
    branches,
    comment: spanLocation(span),
  });
  if (isSelfContained) functions.set(result, defined);
  return reference(context, home, defined, [...terms, ...parameters.captured]);
}

export function noRules(): ProgramContext["rules"] {
  return { value: new WeakMap(), predicate: new WeakMap() };
}
