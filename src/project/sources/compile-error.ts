import type { Diagnostic } from "../../model/diagnostic";

/** At least one policy does not compile. */
export class CompileError extends Error {
  override readonly name = "CompileError";

  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ span, message }) => `${span.label}:${span.line}: ${message}`).join("\n"));
  }
}
