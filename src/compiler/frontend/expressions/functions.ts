// Function calls. A call is outlined into a function of the target if possible, and inlined otherwise.
import ts from "typescript";
import { ABSENT, UNREACHABLE } from "../../../model/ir/constants";
import { bindPattern, withDefault } from "../statements/bindings";
import { evaluate } from ".";
import { resultOf } from "../state/control-flow";
import type { Machine } from "../state/symbolic-machine";
import { outlined } from "./outlining";
import { recursiveCall } from "./recursion";
import { MAX_DEPTH } from "../../../model/ir/limits";
import { refuse, refuseUnless } from "../compile-error";
import { arrayFrom } from "../loops/sequences";
import { executeAll } from "../statements";
import { type Argument, Cell, type Closure, isExpr, Environment, type Value } from "../state/value";
import { createdAt } from "../state/allocation-sites";

/** A helper that takes a callback can be re-entered without recursion. This many nested calls count as recursion. */
const MAX_REENTRY = 3;

export function invoke(m: Machine, callee: Value, args: readonly Argument[], site: ts.Node): Value {
  return m.each(callee, (target) => {
    if (target.kind === "closure") return m.regions.scoped(target, args, () => callClosure(m, target, args, site));
    if (target.kind === "native")
      return (target.call ?? refuse("unsupported-builtin", `${target.name}() cannot be compiled`))(args, site);
    if (!isExpr(target) || target.type.length > 0) m.fail(site);
    return UNREACHABLE;
  });
}

function callClosure(m: Machine, closure: Closure, args: readonly Argument[], site: ts.Node): Value {
  if (!m.isLoading && m.fallbacks.has("recursion", closure.declaration))
    return recursiveCall(m, closure, args, site) ?? runInline(m, closure, args, site);
  return outlined(m, closure, args, site) ?? runInline(m, closure, args, site);
}

export function construct(m: Machine, callee: Value, args: readonly Argument[], site: ts.Node): Value {
  return m.each(callee, (target) => {
    const make = target.kind === "native" ? target.construct : undefined;
    return make
      ? make(args, site)
      : refuse("unsupported-builtin", "`new` compiles only for Set, Map and RegExp", "use plain objects and arrays");
  });
}

export function runInline(m: Machine, { declaration, env }: Closure, args: readonly Argument[], site: ts.Node): Value {
  const { body, parameters } = declaration;
  if (!body || declaration.asteriskToken)
    refuse("unsupported-syntax", "a generator cannot be compiled", "return an array");
  if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Async)
    refuse("outside-world", "a policy cannot be asynchronous");
  const { calls } = m;
  const earlier = calls.filter((call) => call.declaration === declaration);
  // While a module loads, a recursion whose tests are all constant is simply followed.
  const isConstant = m.isLoading && earlier[0]?.depth === m.path.length;
  if (earlier.length >= (isConstant ? MAX_DEPTH : MAX_REENTRY)) {
    const name = functionName(declaration) ?? "this function";
    refuseUnless(
      { remedies: [["recursion", declaration]] },
      "recursion",
      `${name} calls itself, with a different function or pattern each time`,
    );
  }

  m.calls = [...calls, { declaration, site, depth: m.path.length }];
  try {
    return m.inEnv(new Environment(env), () => {
      for (const [index, { name, dotDotDotToken, initializer }] of parameters.entries()) {
        const lastCell = Cell.latest;
        const arg = dotDotDotToken
          ? createdAt(m, name, arrayFrom(m, args.slice(index)), lastCell)
          : (args[index] ?? ABSENT);
        if (arg.kind === "spread")
          refuse("unsupported-syntax", "this spread argument has an unknown length", "pass the array itself");
        bindPattern(m, name, withDefault(m, arg, initializer));
      }
      return ts.isBlock(body) ? resultOf(m, executeAll(m, body.statements)) : evaluate(m, body);
    });
  } finally {
    m.calls = calls;
  }
}

export function functionName(declaration: ts.FunctionLikeDeclaration): string | undefined {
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
