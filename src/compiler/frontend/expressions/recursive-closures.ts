// Stored closures that call each other, as combinators do. Each call has other captured variables, so the handle itself
// is the recursion's first argument.
import type ts from "typescript";
import { ABSENT, UNREACHABLE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { or } from "../../ir/logic";
import { shared } from "../../ir/values";
import { takesThis } from "../classes/this";
import { keyOfHandle, keyTest, withType } from "../state/handles";
import type { Machine } from "../state/symbolic-machine";
import { type Argument, type Closure, isExpr, type Value } from "../state/value";
import { invoke, parameterNames, runInline, withoutSpreadsForAny } from "./functions";
import { type Callee, recursiveCall } from "./recursion";
import { joinRecursion } from "./recursive-groups";

/** The closures that a value can be the handle of, and that capture something. */
function closuresIn(m: Machine, value: Argument): { key: string; closure: Closure; test: Expr }[] {
  if (!isExpr(value)) return [];
  return value.type.flatMap((variant) => {
    const key = keyOfHandle(variant) ?? "";
    const closure = m.functionHandles.capturingClosure(key);
    const isPlain = closure && !closure.declaration.asteriskToken && !takesThis(closure.declaration);
    return isPlain ? [{ key, closure, test: keyTest(value, key) }] : [];
  });
}

/** Makes a call if its callee can be a stored closure that is known to recur. Returns undefined otherwise. */
export function callStoredClosure(
  m: Machine,
  given: Value,
  args: readonly Argument[],
  site: ts.Node,
  receiver: Value,
): Value | undefined {
  const declarations = [...new Set(closuresIn(m, given).map(({ closure }) => closure.declaration))];
  const recurs = declarations.some((declaration) => m.fallbacks.has("recursion", declaration));
  if (m.isLoading || !isExpr(given) || !recurs || !joinRecursion(m, declarations)) return undefined;

  const value = shared(given);
  const members = closuresIn(m, value);
  const [first] = members;
  if (!first) return undefined;
  const callee: Callee = {
    closure: first.closure,
    group: m.fallbacks.leaderOf(first.closure.declaration),
    isStored: true,
    argumentNames: ["function", ...parameterNames(first.closure)],
    run: ([handle = ABSENT, ...rest]) =>
      m.each(handle as Value, (one) => (one.kind === "closure" ? runInline(m, one, rest, site) : UNREACHABLE)),
    functionsFor: ([handle = ABSENT]) => closuresIn(m, handle),
  };
  const part = (isMember: boolean): Expr =>
    withType(
      value,
      value.type.filter((variant) => members.some(({ key }) => key === keyOfHandle(variant)) === isMember),
    );
  const all = [
    part(true),
    ...withoutSpreadsForAny(
      m,
      members.map(({ closure }) => closure),
      args,
    ),
  ];
  return m.branch(
    or(...members.map(({ test }) => test)),
    () => recursiveCall(m, callee, all, site) ?? callee.run(all),
    () => invoke(m, part(false), args, site, receiver),
  );
}
