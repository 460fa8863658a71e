// Calling a function. Its body is run for each call: as a function of the target where it can be, and else inline.
import ts from "typescript";
import { ABSENT, constantOf, UNREACHABLE } from "../ir/constants";
import { type Expr, newVariable, type Variable } from "../ir/expr";
import { apply } from "../ir/functions";
import { substitution } from "../ir/rewrite";
import { freeVariables } from "../ir/traverse";
import { canBe, COMPOSITE_TAGS } from "../ir/types";
import { isReference, named, variable } from "../ir/values";
import { bindPattern, withDefault } from "./bindings";
import { evaluate } from "./expressions";
import { resultOf } from "./flow";
import { allocate, holdsComposites, isMutable, peek } from "./heap";
import type { Machine } from "./machine";
import { Refusal, refuse } from "./refusal";
import { arrayFrom } from "./sequences";
import { freeze, isData, partsOf } from "./snapshot";
import { executeAll } from "./statements";
import { alternativesOf, type Argument, Cell, type Closure, type Content, isExpr, Scope, type Value } from "./value";

/** A helper that takes a callback can be inside itself without recursion, but not this many times. */
const DEEPEST_REENTRY = 3;

export function invoke(m: Machine, callee: Value, args: readonly Argument[], site: ts.Node): Value {
  return m.each(callee, (target) => {
    if (target.kind === "closure") return outlined(m, target, args, site) ?? run(m, target, args, site);
    if (target.kind === "native")
      return (target.call ?? refuse("unsupported-builtin", `${target.name}() cannot be compiled`))(args, site);
    if (!isExpr(target) || target.type.length > 0) m.fail(site);
    return UNREACHABLE;
  });
}

export function construct(m: Machine, callee: Value, args: readonly Argument[], site: ts.Node): Value {
  return m.each(callee, (target) => {
    const make = target.kind === "native" ? target.construct : undefined;
    return make
      ? make(args, site)
      : refuse("unsupported-builtin", "`new` compiles only for Set, Map and RegExp", "use plain objects and arrays");
  });
}

function run(m: Machine, { declaration, scope }: Closure, args: readonly Argument[], site: ts.Node): Value {
  const { body, parameters } = declaration;
  if (!body || declaration.asteriskToken)
    refuse("unsupported-syntax", "a generator cannot be compiled", "return an array");
  if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Async)
    refuse("outside-world", "a policy cannot wait for anything");
  const { calls } = m;
  if (calls.filter((call) => call.declaration === declaration).length >= DEEPEST_REENTRY) {
    refuse("recursion", `${nameOf(declaration) ?? "this function"} calls itself`);
  }

  m.calls = [...calls, { declaration, site }];
  try {
    return m.inScope(new Scope(scope), () => {
      for (const [index, { name, dotDotDotToken, initializer }] of parameters.entries()) {
        const arg = dotDotDotToken ? arrayFrom(m, args.slice(index)) : (args[index] ?? ABSENT);
        if (arg.kind === "spread")
          refuse(
            "unsupported-syntax",
            "an array of unknown length is spread over named parameters",
            "pass the array itself",
          );
        bindPattern(m, name, withDefault(m, arg, initializer));
      }
      return ts.isBlock(body) ? resultOf(m, executeAll(m, body.statements)) : evaluate(m, body);
    });
  } finally {
    m.calls = calls;
  }
}

function nameOf(declaration: ts.FunctionLikeDeclaration): string | undefined {
  const name = ts.isFunctionDeclaration(declaration)
    ? declaration.name
    : ts.isVariableDeclaration(declaration.parent)
      ? declaration.parent.name
      : undefined;
  return name && ts.isIdentifier(name) ? name.text : undefined;
}

/** The names that a callback gives its parameters. */
export function parameterNames(callback: Value): (string | undefined)[] {
  return callback.kind === "closure"
    ? callback.declaration.parameters.map(({ name }) => (ts.isIdentifier(name) ? name.text : undefined))
    : [];
}

/** Passing a large part of the input to a function is slow in OPA, and needless: the function can name it itself. */
function isFixedInput(arg: Expr): boolean {
  return canBe(arg.type, ...COMPOSITE_TAGS) && isReference(arg) && freeVariables(arg).size === 0;
}

/** Compiles a call of a named function that only computes data. Undefined for any other. */
function outlined(m: Machine, closure: Closure, args: readonly Argument[], site: ts.Node): Value | undefined {
  const { declaration } = closure;
  const name = nameOf(declaration);
  if (name === undefined || m.lastModuleCell === 0) return undefined;
  const names = parameterNames(closure);
  const passed = new Map<Variable, Expr>();
  const placeholders = args.map((arg, index) => {
    if (arg.kind === "spread" || !isData(m.store, arg)) return arg;
    const value = peek(m, arg);
    if (isFixedInput(value)) return arg;
    const param = newVariable(names[index] ?? "value");
    passed.set(param, value);
    return variable(param, value.type);
  });
  if (passed.size > 0 && [...passed.values()].every((value) => constantOf(value))) return undefined;

  const undo = m.checkpoint();
  const attempt = attemptPurely(m, () => run(m, closure, placeholders, site));
  if (!attempt) {
    undo();
    return undefined;
  }
  const { body, isNew, firstEffect } = attempt;
  m.rewriteEffects(
    firstEffect,
    substitution(new Map([...passed].map(([param, arg]) => [param, named(param.name, arg)]))),
  );
  if (isNew ? holdsComposites(body.type) : canBe(body.type, ...COMPOSITE_TAGS)) {
    for (const arg of args) if (arg.kind !== "spread") freeze(m.store, arg);
  }
  const result = apply(name, [...passed.keys()], [...passed.values()], body, m.spanOf(declaration));
  return isNew ? allocate(result) : result;
}

interface PureResult {
  readonly body: Expr;
  /** The result is a new array or object, which the caller may change. */
  readonly isNew: boolean;
  readonly firstEffect: number;
}

function attemptPurely(m: Machine, compute: () => Value): PureResult | undefined {
  const { store, facts } = m;
  const [lastCell, firstEffect, firstDiagnostic] = [Cell.latest, m.effects.length, m.diagnostics.length];
  try {
    const result = compute();
    const changes = [...m.store].some(([cell, content]) => cell.serial <= lastCell && store.get(cell) !== content);
    const reports = m.effects.slice(firstEffect).some(({ kind }) => kind === "deny");
    const isRefused = m.diagnostics.slice(firstDiagnostic).some(({ severity }) => severity === "error");
    if (changes || reports || isRefused || !isCopyable(m, result, lastCell)) return undefined;
    const body = peek(m, result);
    const isNew = alternativesOf(result).every((part) => part.kind === "ref" && part.cell.serial > lastCell);
    Object.assign(m, { store, facts });
    return { body, isNew, firstEffect };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Whether a copy would do as well as a value: nothing in it is a match, or can be changed by someone else. */
function isCopyable(m: Machine, content: Content, lastCell: number): boolean {
  if (content.kind === "entry" || (content.kind === "tuple" && content.extras)) return false;
  if (content.kind !== "ref") return partsOf(m.store, content).every((part) => isCopyable(m, part, lastCell));
  const { cell } = content;
  return (
    (cell.serial > lastCell || !isMutable(m, cell)) && isData(m.store, content) && isCopyable(m, m.read(cell), lastCell)
  );
}
