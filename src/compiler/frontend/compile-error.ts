import type ts from "typescript";
import type { Code } from "../../model/diagnostic-codes";

/** Thrown when code cannot be compiled. It becomes a diagnostic at the innermost node being compiled. */
export class CompileError extends Error {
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
  throw new CompileError(code, message, help);
}

/** Calls `compile`, and attaches `node` to a compile error that does not have a location yet. */
export function withLocation<Result>(node: ts.Node, compile: () => Result): Result {
  try {
    return compile();
  } catch (error) {
    if (error instanceof CompileError) error.node ??= node;
    throw error;
  }
}

export function refuseAt(node: ts.Node, code: Code, message: string, help?: string): never {
  return withLocation(node, () => refuse(code, message, help));
}
