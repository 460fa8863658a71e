import { UNREACHABLE } from "../../model/ir/constants";
import type { Expr } from "../../model/ir/expr";
import type { Primitive } from "../../model/ir/primitives";
import type { Type } from "../../model/ir/types";

/** The front end assigns the types of these calls, which cannot be inferred from their arguments. */
export const TYPED_BY_FRONT_END: readonly Primitive[] = [
  "filledList",
  "filledMap",
  "mapValue",
  "clusterList",
  "clusterGet",
  "walk",
  "located",
  "asInput",
];

export function typedCall(type: Type, primitive: Primitive, ...args: readonly Expr[]): Expr {
  return args.some((arg) => arg.type.length === 0) ? UNREACHABLE : { kind: "call", primitive, args, type };
}
