import { type Code, CODES } from "./diagnostic-codes";
import type { Span } from "./span";

export interface Diagnostic {
  readonly severity: "error" | "warning";
  /** A stable kebab-case name, such as "regex-unsupported". */
  readonly code: string;
  /** What is wrong, in one line. */
  readonly message: string;
  readonly span: Span;
  /** Why it is wrong. */
  readonly cause?: string;
  /** A rewrite that compiles. */
  readonly help?: string;
}

export function diagnostic(code: Code, message: string, span: Span, help: string = CODES[code].help): Diagnostic {
  return {
    severity: code.startsWith("inexact-") ? "warning" : "error",
    code,
    message,
    span,
    cause: CODES[code].cause,
    help,
  };
}
