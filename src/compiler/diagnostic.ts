import type { Span } from "./span";

export interface Diagnostic {
  readonly severity: "error" | "warning";
  /** A stable kebab-case name, such as "regex-lookahead". */
  readonly code: string;
  /** What is wrong, in one line. */
  readonly message: string;
  readonly span: Span;
  /** Why it is wrong. */
  readonly cause?: string;
  /** A rewrite that compiles. */
  readonly help?: string;
}
