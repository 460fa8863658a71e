// Function calls. A call is outlined into a function of the target if possible, and inlined otherwise.
import ts from "typescript";
import { ABSENT, literal, UNREACHABLE } from "../../../model/ir/constants";
import { bindPattern, declare, withDefault } from "../statements/bindings";
import { evaluate } from ".";
import { resultOf } from "../state/control-flow";
import type { Machine } from "../state/symbolic-machine";
import { outlined } from "./outlining";
import { calleeOf, recursiveCall } from "./recursion";
import { MAX_DEPTH } from "../../../model/ir/limits";
import { refuse, refuseUnless } from "../compile-error";
import { arrayFrom, listOf } from "../loops/sequences";
import { executeAll } from "../statements";
import { type Argument, Cell, type Closure, isExpr, Environment, reusable, type Value } from "../state/value";
import { createdAt } from "../state/allocation-sites";
import { call } from "../../ir/calls";
import { shared } from "../../ir/values";
import { instantiate, newInstance } from "../classes/construction";
import { isErrorClass } from "../exceptions/error-objects";
import { callStoredClosure } from "./recursive-closures";
import { callInGroup, remediesForCycle } from "./recursive-groups";
import { takesThis, THIS, thisCell } from "../classes/this";
import { newGenerator } from "../iterators/generators";

/** A helper that takes a callback can be re-entered without recursion. This many nested calls count as recursion. */
const MAX_REENTRY = 3;

const CALLS_ITSELF = "calls itself, with a different function or pattern each time";

/** Calls a function, with `receiver` as its `this`. */
export function invoke(
  m: Machine,
  callee: Value,
  args: readonly Argument[],
  site: ts.Node,
  receiver: Value = ABSENT,
): Value {
  const callTarget: Parameters<Machine["each"]>[1] = (target) => {
    if (target.kind === "closure") {
      const { declaration } = target;
      const all = [...(takesThis(declaration) ? [m.narrow(receiver)] : []), ...withoutSpreads(m, declaration, args)];
      return m.regions.scoped(target, all, () => callClosure(m, target, all, site));
    }
    if (target.kind === "native")
      return (target.call ?? refuse("unsupported-builtin", `${target.name}() cannot be compiled`))(args, site);
    const type = m.classes.ofValue(target);
    if (type && isErrorClass(m, type)) return newInstance(m, type, args, site);
    if (!isExpr(target) || target.type.length > 0) m.fail(site);
    return UNREACHABLE;
  };
  const known = m.narrow(callee);
  return (
    callInGroup(m, known, args, site, receiver) ??
    callStoredClosure(m, known, args, site, receiver) ??
    m.each(callee, callTarget)
  );
}

function callClosure(m: Machine, closure: Closure, args: readonly Argument[], site: ts.Node): Value {
  if (closure.declaration.asteriskToken) return newGenerator(m, closure, args, site);
  if (!m.isLoading && m.fallbacks.has("recursion", closure.declaration))
    return recursiveCall(m, calleeOf(m, closure, site), args, site) ?? runInline(m, closure, args, site);
  return outlined(m, closure, args, site) ?? runInline(m, closure, args, site);
}

export function construct(m: Machine, callee: Value, args: readonly Argument[], site: ts.Node): Value {
  return m.each(callee, (target) => {
    const type = m.classes.ofValue(target);
    if (type) return newInstance(m, type, args, site);
    if (isExpr(target)) return invoke(m, target, args, site);
    const make = target.kind === "native" ? target.construct : undefined;
    return make
      ? make(args, site)
      : refuse("unsupported-builtin", "`new` cannot be compiled for this function", "declare a class");
  });
}

/** Compiles a call in place. If the function takes `this`, that is the first argument. */
export function runInline(m: Machine, closure: Closure, args: readonly Argument[], site: ts.Node): Value {
  const { declaration } = closure;
  const { body } = declaration;
  if (ts.isConstructorDeclaration(declaration)) return instantiate(m, args[0] as Value, args.slice(1), site);
  if (!body) refuse("outside-world", "this function has no body");
  refuseChangingCallbacks(m, closure, args);
  return inFrame(m, closure, site, () => {
    bindArguments(m, closure, args);
    return ts.isBlock(body) ? resultOf(m, executeAll(m, body.statements)) : evaluate(m, body);
  });
}

/** A recursive function is compiled once, so a callback that differs between its calls must be passed as a handle. */
function refuseChangingCallbacks(m: Machine, { declaration, env }: Closure, args: readonly Argument[]): void {
  if (!m.fallbacks.has("recursion", declaration)) return;
  const running = m.calls.filter((call) => call.declaration === declaration && call.env === env);
  const culprits = args.filter((arg) => arg.kind === "closure" || arg.kind === "regex");
  if (running.length >= MAX_REENTRY && culprits.length > 0)
    refuseUnless({ culprits }, "recursion", `${functionName(declaration) ?? "this function"} ${CALLS_ITSELF}`);
}

/** Calls `run` in a new environment, with the function on the call stack. */
export function inFrame<Result>(m: Machine, { declaration, env }: Closure, site: ts.Node, run: () => Result): Result {
  if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Async)
    refuse("outside-world", "a policy cannot be asynchronous");
  const { calls } = m;
  // Closures that all existed before a call, as those that combinators have built, can nest only so deep.
  const earlier = calls.filter(
    (call) => call.declaration === declaration && (call.env === env || env.serial > call.lastCell),
  );
  const repeats = Math.max(0, ...earlier.map((call) => call.repeats + 1));
  // While a module loads, a recursion whose tests are all constant is simply followed.
  const isConstant = m.isLoading && earlier[0]?.depth === m.path.length;
  if (repeats >= (isConstant ? MAX_DEPTH : MAX_REENTRY)) {
    m.inlineCallers();
    const name = functionName(declaration) ?? "this function";
    const culprit = (earlier.some((call) => call.env === env) ? undefined : culpritOf(m)) ?? declaration;
    const remedies = remediesForCycle(m, culprit);
    // If each level makes a new closure, as combinators do, one body can serve for all only once they are handles.
    // With a second such function in the cycle, the handles' types take minutes to converge, so that stays refused.
    const isOnlyRecursion = calls.every(
      (call) => m.fallbacks.has("recursion", call.declaration) === (call.declaration === declaration),
    );
    if (isOnlyRecursion) remedies.push(["handle", declaration]);
    refuseUnless({ remedies }, "recursion", `${name} ${CALLS_ITSELF}`);
  }

  m.calls = [...calls, { declaration, env, site, depth: m.path.length, lastCell: Cell.latest, repeats }];
  try {
    return m.inEnv(new Environment(env), run);
  } finally {
    m.calls = calls;
  }
}

/** A function that is in progress twice with one environment. The closures that it creates only seem to recur. */
function culpritOf({ calls, fallbacks }: Machine): ts.FunctionLikeDeclaration | undefined {
  const repeated = calls.filter(({ declaration, env }, at) =>
    calls.slice(0, at).some((outer) => outer.declaration === declaration && outer.env === env),
  );
  return repeated.find(({ declaration }) => !fallbacks.has("recursion", declaration))?.declaration;
}

/** Declares a function's `this`, its parameters and, for a function expression, its own name. */
export function bindArguments(m: Machine, closure: Closure, args: readonly Argument[]): void {
  const { declaration } = closure;
  if (ts.isFunctionExpression(declaration) && declaration.name) declare(m, declaration.name, closure);
  const hasThis = takesThis(declaration);
  if (hasThis) m.env.declare(THIS, thisCell(reusable(args[0] as Value)));
  bindParameters(m, declaration, hasThis ? args.slice(1) : args);
}

export function bindParameters(m: Machine, declaration: ts.FunctionLikeDeclaration, given: readonly Argument[]): void {
  const args = withoutSpreads(m, declaration, given);
  for (const [index, { name, dotDotDotToken, initializer }] of parametersOf(declaration).entries()) {
    const lastCell = Cell.latest;
    const arg = dotDotDotToken ? createdAt(m, name, arrayFrom(m, args.slice(index)), lastCell) : args[index];
    bindPattern(m, name, withDefault(m, (arg ?? ABSENT) as Value, initializer));
  }
}

/** Takes arguments out of spread arrays of unknown length, so that a spread remains only for a rest parameter. */
function withoutSpreads(
  m: Machine,
  declaration: ts.FunctionLikeDeclaration,
  args: readonly Argument[],
): readonly Argument[] {
  const first = args.findIndex(({ kind }) => kind === "spread");
  if (first < 0) return args;
  const parameters = parametersOf(declaration);
  const hasRest = parameters.some(({ dotDotDotToken }) => dotDotDotToken);
  const missing = parameters.length - Number(hasRest) - first;
  if (missing <= 0) return hasRest ? args : args.slice(0, first);
  const items = shared(listOf(m, args.slice(first)));
  const taken = Array.from({ length: missing }, (_, index) => call("item", items, literal(index)));
  const rest: Argument[] = hasRest ? [{ kind: "spread", items: call("slice", items, literal(missing)) }] : [];
  return [...args.slice(0, first), ...taken, ...rest];
}

/** The same for a call that can reach any of several functions. Padding a spread would lengthen a rest parameter. */
export function withoutSpreadsForAny(
  m: Machine,
  closures: readonly Closure[],
  args: readonly Argument[],
): readonly Argument[] {
  const declarations = closures.map(({ declaration }) => declaration);
  if (declarations.some(ts.hasRestParameter)) return args;
  const [widest] = declarations.toSorted((a, b) => parametersOf(b).length - parametersOf(a).length);
  return widest ? withoutSpreads(m, widest, args) : args;
}

/** TypeScript declares the type of `this` as if it were a parameter. */
function parametersOf({ parameters }: ts.FunctionLikeDeclaration): ts.ParameterDeclaration[] {
  return parameters.filter(({ name }) => !ts.isIdentifier(name) || name.text !== "this");
}

export function functionName(declaration: ts.FunctionLikeDeclaration): string | undefined {
  const name =
    ts.isFunctionDeclaration(declaration) || ts.isClassLike(declaration.parent)
      ? declaration.name
      : ts.isVariableDeclaration(declaration.parent)
        ? declaration.parent.name
        : undefined;
  return name && ts.isMemberName(name) ? name.text.replace("#", "") : undefined;
}

/** The names that a callback gives its parameters. */
export function parameterNames(callback: Value): (string | undefined)[] {
  return callback.kind === "closure"
    ? parametersOf(callback.declaration).map(({ name }) => (ts.isIdentifier(name) ? name.text : undefined))
    : [];
}

/** Like `parameterNames`, but with `this` if the function takes it. */
export function argumentNames(closure: Closure): (string | undefined)[] {
  return [...(takesThis(closure.declaration) ? ["self"] : []), ...parameterNames(closure)];
}
