// The primitives that work on a whole nested value, which CEL has no recursion for.
import { elementOf, isOnly, SCALAR_TAGS, type Type } from "../../model/ir/types";
import type { ExprOf } from "../../model/ir/expr";
import { lower } from "./expressions";
import { withoutFill } from "./fields";
import { inexpressible, type Lowering, unsupported } from "./lowering";
import type { Scope } from "./scope";
import { dyn, equals, type Term } from "./syntax";

export const DOCUMENTS = {
  jsonKeys: unsupported("JSON.parse", "use a pattern"),
  stringify: unsupported("JSON.stringify of an object from the input", "print the fields that matter"),
  walk: unsupported("walk", "read the fields by name"),
  located: unsupported("the identity of an array or of an untyped object", "compare a field or an index"),
  asInput: (_, value): Term => dyn(value),
} satisfies Record<string, Lowering>;

function hasNoObjects(type: Type): boolean {
  return isOnly(type, "array", ...SCALAR_TAGS) && (elementOf(type).length === 0 || hasNoObjects(elementOf(type)));
}

/** `==` tells a null field from a missing one, but the API server writes each field of a built-in kind in one way. */
export function sameJson(scope: Scope, { args }: ExprOf<"call">): Term {
  const isExact =
    args.some(({ type }) => hasNoObjects(type)) || args.every((arg) => scope.isDecoded(withoutFill(scope, arg)));
  const [left, right] = isExact ? args.map((arg) => dyn(lower(scope, arg))) : [];
  return left && right
    ? equals(left, right)
    : inexpressible("it compares whole objects that may have null fields, which CEL would not take as missing");
}
