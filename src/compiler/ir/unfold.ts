import { literal } from "../../model/ir/constants";
import { type Expr, type ExprOf, newVariable, type Variable } from "../../model/ir/expr";
import { exprKey, freeVariables } from "../../model/ir/traverse";
import {
  ALL_TAGS,
  arrayOf,
  BOOLEAN,
  closedFields,
  elementOf,
  NEVER,
  recordOf,
  type Type,
  type Variant,
} from "../../model/ir/types";
import { memoized } from "../../support/memo";
import { call } from "./calls";
import { mapChangedChildren, substitute } from "./rewrite";
import { defined, field, variable } from "./values";

/** A variable can be narrowed inside a loop, but is passed to it whatever its value. */
const ANYTHING = ALL_TAGS.map((tag): Variant => {
  if (tag === "object") return { tag, fields: new Map(), rest: NEVER };
  return tag === "array" || tag === "set" || tag === "map" ? { tag, element: NEVER } : { tag };
});

/** Builds an unfold. Those of the `invariants` that its step uses are computed once, before the first step. */
export function unfold(
  parts: Omit<ExprOf<"unfold">, "kind" | "type" | "params" | "args">,
  { state, failure }: Readonly<Record<"state" | "failure", Type>>,
  invariants: readonly Expr[],
): Expr {
  const args = new Map<Variable, Expr>();
  const byKey = new Map(invariants.map((value) => [exprKey(value), value]));
  const paramFor = memoized((value: Expr) => newVariable(value.kind === "named" && value.name ? value.name : "items"));
  const lifted: (expr: Expr) => Expr = memoized((expr: Expr) => {
    const value = byKey.get(exprKey(expr));
    if (!value) return freeVariables(expr).size === 0 ? expr : mapChangedChildren(expr, lifted);
    args.set(paramFor(value), value);
    return variable(paramFor(value), expr.type);
  });
  const step = lifted(parts.next);
  const outer = [...freeVariables(step)].filter((one) => one !== parts.state && !args.has(one));
  const renamed = new Map(outer.map((one) => [one, newVariable(one.name)]));
  for (const [one, param] of renamed) args.set(param, variable(one, ANYTHING));
  const type = recordOf(Object.entries({ states: arrayOf(state), hasEnded: BOOLEAN, failure }));
  return {
    ...parts,
    kind: "unfold",
    params: [...args.keys()],
    args: [...args.values()],
    next: substitute(step, renamed),
    type,
  };
}

/** A field of a record that the compiler has built. */
export function ownField(holder: Expr, key: string): Expr {
  return field(holder, literal(key), closedFields(holder.type)?.get(key) ?? NEVER);
}

/** The last item of a list that is known to have one. */
export function lastOf(items: Expr): Expr {
  return { ...defined(call("at", items, literal(-1))), type: elementOf(items.type) };
}
