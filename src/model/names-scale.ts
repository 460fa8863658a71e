import { stringLiteralOf } from "./ir/expr";
import { anyPart, exprsOf } from "./ir/traverse";
import type { CompiledPolicy } from "./policy";

const hasScaleLiteral = anyPart((expr) => /(^|\/)Scale$/.test(stringLiteralOf(expr) ?? ""));

/** Whether a policy, specialized to its parameters, names the kind Scale. Only then does "*" match one in a cluster. */
export function namesScale({ programs }: CompiledPolicy): boolean {
  return programs.flatMap(exprsOf).some(hasScaleLiteral);
}
