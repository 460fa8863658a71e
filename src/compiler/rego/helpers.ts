// Generates helper rules and functions for what one Rego body cannot express: `||`, conditionals and negated loops.
import { unconditionalParts } from "../ir/unconditional-parts";
import { constantOf, FALSE, TRUE } from "../../model/ir/constants";
import { argumentsOf, type Expr, type ExprOf, unnamed } from "../../model/ir/expr";
import { isPresent, not } from "../ir/logic";
import { anyPart, freeVariables, exprKey } from "../../model/ir/traverse";
import { isOnly } from "../../model/ir/types";
import { defined, shared } from "../ir/values";
import { isInSdk, spanLocation, type Span } from "../../model/span";
import { Body, Parameters, type ProgramContext, variableKey } from "./body";
import { alternativesOf, assert } from "./conditions";
import { contains } from "./sharing";
import { type Branch, call, name, type Term } from "./syntax";
import { hold, plainValue, value } from "./values";

export type Form = "value" | "predicate";

const readsInput = anyPart(({ kind }) => kind === "input");

interface Choice {
  readonly test: Expr;
  readonly whenTrue: Expr;
  readonly whenFalse: Expr;
}

/** Views an expression as the first link of an `else` chain, inverted if that makes its test a conjunction. */
function choiceIn(expr: Expr): Choice | undefined {
  if (expr.kind === "otherwise")
    return { test: isPresent(shared(expr.value)), whenTrue: defined(shared(expr.value)), whenFalse: expr.fallback };
  if (expr.kind !== "conditional")
    return isOnly(expr.type, "boolean") && expr.kind !== "literal"
      ? { test: expr, whenTrue: TRUE, whenFalse: FALSE }
      : undefined;
  const opposite = not(expr.test);
  const exitsEarly = constantOf(expr.whenTrue) && !constantOf(expr.whenFalse) && expr.whenFalse.kind !== "conditional";
  const isBetterInverted = expr.test.kind === "or" || (exitsEarly && opposite.kind !== "or");
  return isBetterInverted ? { test: opposite, whenTrue: expr.whenFalse, whenFalse: expr.whenTrue } : expr;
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
  if (unnamed(expr).kind === "apply" || argumentsOf(expr, "mapValue")) hold(body, expr, "found");
}

function chain(context: ProgramContext, parameters: Parameters, expr: Expr): Branch[] {
  const body = new Body(context, parameters);
  const isOpen = !context.uses.deservesName(expr) || expr.kind !== "named";
  const inner = expr.kind === "named" ? expr.value : expr;
  const choice = isOpen ? choiceIn(inner) : undefined;
  if (!choice || worthComputingFirst(body, expr, [choice.whenFalse]).length > 0) {
    return [body.finish(expr.kind === "named" ? value(body, expr) : plainValue(body, expr))];
  }
  if (inner.kind === "otherwise") holdIfCalled(body, inner.value);
  assert(body, choice.test);
  return [body.finish(value(body, choice.whenTrue)), ...chain(context, parameters, choice.whenFalse)];
}

function branchesOf(form: Form, context: ProgramContext, parameters: Parameters, expr: Expr): Branch[] {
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
export function helper(body: Body, form: Form, wanted: string, expr: Expr, span?: Span): Term {
  const { context } = body;
  const isClosed = freeVariables(expr).size === 0;
  const known = isClosed ? context.rules[form].get(expr) : undefined;
  if (known) return known;

  const choice = form === "value" ? choiceIn(expr) : undefined;
  for (const part of worthComputingFirst(body, expr, choice ? [choice.whenFalse] : alternativesOf(expr).slice(1)))
    value(body, part);
  const parameters = new Parameters(isClosed ? undefined : body);
  const branches = branchesOf(form, context, parameters, expr);
  const defined = context.module.define(wanted, {
    form,
    params: parameters.names,
    branches,
    comment: span && spanLocation(span),
  });
  const term = reference(context, context, defined, parameters.captured);
  if (isClosed) context.rules[form].set(expr, term);
  return term;
}

/** Lowers a call of a function from the policy's source or the SDK. */
export function applied(
  body: Body,
  form: Form,
  { name: wanted, params, args, body: result, span }: ExprOf<"apply">,
): Term {
  const { context } = body;
  const terms = args.map((arg) => value(body, arg));
  const isSelfContained = [...freeVariables(result)].every((free) => params.includes(free));
  const isShared = isInSdk(span) && isSelfContained && !readsInput(result) && context.module !== context.sdk;
  const home = isShared ? { ...context, module: context.sdk, rules: noRules() } : context;
  const written = isSelfContained ? home.module.functions[form].get(result) : undefined;
  if (written !== undefined) return reference(context, home, written, terms);

  const parameters = new Parameters(isSelfContained ? undefined : body);
  for (const param of params)
    parameters.declare(
      variableKey(param),
      home.module.localName(param.name, (taken) => parameters.hasName(taken)),
    );
  const branches = branchesOf(form, home, parameters, result);
  const defined = home.module.define(wanted, { form, params: parameters.names, branches, comment: spanLocation(span) });
  if (isSelfContained) home.module.functions[form].set(result, defined);
  return reference(context, home, defined, [...terms, ...parameters.captured]);
}

export function noRules(): ProgramContext["rules"] {
  return { value: new WeakMap(), predicate: new WeakMap() };
}
