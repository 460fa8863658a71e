import { literal } from "../../model/ir/constants";
import type { Expr, ExprOf } from "../../model/ir/expr";
import { arrayOf, BOOLEAN, closedFields, elementOf, NEVER, recordOf, type Type } from "../../model/ir/types";
import { call } from "./calls";
import { defined, field } from "./values";

export function unfold(parts: Omit<ExprOf<"unfold">, "kind" | "type">, state: Type): Expr {
  const type = recordOf([
    ["states", arrayOf(state)],
    ["hasEnded", BOOLEAN],
  ]);
  return { kind: "unfold", ...parts, type };
}

/** A field of a record that the compiler has built. */
export function ownField(holder: Expr, key: string): Expr {
  return field(holder, literal(key), closedFields(holder.type)?.get(key) ?? NEVER);
}

/** The last item of a list that is known to have one. */
export function lastOf(items: Expr): Expr {
  return { ...defined(call("at", items, literal(-1))), type: elementOf(items.type) };
}
