import { stringLiteralOf } from "./ir/expr";
import { anyPart, exprsOf } from "./ir/traverse";
import type { CompiledPolicy } from "./policy";

/** A table of kinds has them as its keys. */
const hasScaleLiteral = anyPart((expr) =>
  (expr.kind === "record" ? expr.keys : [stringLiteralOf(expr) ?? ""]).some((text) => /(^|\/)Scale$/.test(text)),
);

/** Whether a policy, specialized to its parameters, names the kind Scale. Only then does "*" match one in a cluster. */
export function namesScale({ programs }: CompiledPolicy): boolean {
  return programs.flatMap(exprsOf).some(hasScaleLiteral);
}
