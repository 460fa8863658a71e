import type ts from "typescript";
import type { Code } from "../../model/diagnostic-codes";

/** Thrown where code cannot be compiled. The innermost syntax being compiled claims it. */
export class Refusal extends Error {
  node?: ts.Node;

  constructor(
    readonly code: Code,
    message: string,
    readonly help?: string,
  ) {
    super(message);
  }
}

export function refuse(code: Code, message: string, help?: string): never {
  throw new Refusal(code, message, help);
}

/** Runs `compile`, and blames `node` for a refusal that nothing inside it is blamed for. */
export function blaming<Result>(node: ts.Node, compile: () => Result): Result {
  try {
    return compile();
  } catch (error) {
    if (error instanceof Refusal) error.node ??= node;
    throw error;
  }
}

export function refuseAt(node: ts.Node, code: Code, message: string, help?: string): never {
  return blaming(node, () => refuse(code, message, help));
}
