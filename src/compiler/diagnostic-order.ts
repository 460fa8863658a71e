import type { Diagnostic } from "../model/diagnostic";

/** A function is compiled once per call, so this also keeps one error per position and one warning per line. */
export function inSourceOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const positionKey = ({ span, severity, code }: Diagnostic): string =>
    [span.file, span.line, severity === "error" && span.column, code].join();
  const distinct = new Map(diagnostics.map((reported) => [positionKey(reported), reported]));
  return [...distinct.values()].sort(
    ({ span: a }, { span: b }) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column,
  );
}
