import type ts from "typescript";
import type { Code } from "../../model/diagnostic-codes";
import type { Remedy } from "./fallbacks";
import type { Content } from "./state/value";

/** Thrown when code cannot be compiled. It becomes a diagnostic at the innermost node being compiled. */
export class CompileError extends Error {
  node?: ts.Node;
  /** Other ways to compile the code, with which the error may go away. */
  remedies: readonly Remedy[] = [];
  /** The values that cannot be compiled as copies or at compile time. A handle is the remedy for each. */
  culprits: readonly Content[] = [];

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

/** Refuses code that might compile another way. The error is shown only if that fails too. */
export function refuseUnless(
  ways: Partial<Pick<CompileError, "remedies" | "culprits" | "node">>,
  code: Code,
  message: string,
  help?: string,
): never {
  throw Object.assign(new CompileError(code, message, help), ways);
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
