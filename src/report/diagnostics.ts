import { relative } from "node:path";
import type { Diagnostic } from "../model/diagnostic";
import { type FormatOptions, inert, type Paint, painter } from "../support/terminal";
import { codeFrame } from "./frame";

/** The compiler's diagnostics, with a blank line between them. It ends with a newline unless there are none. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], options: FormatOptions): string {
  const paint = painter(options);
  return diagnostics.map((diagnostic) => `${describe(diagnostic, paint).join("\n  ")}\n`).join("\n");
}

function describe({ severity, code, message, span, cause, help }: Diagnostic, paint: Paint): string[] {
  const style = severity === "error" ? "red" : "yellow";
  return [
    ...labelled(paint(style, `${severity}[${code}]:`), message),
    `${inert(relative(process.cwd(), span.file))}:${span.line}:${span.column}`,
    ...codeFrame({ ...span, lines: [span.lineText] }, style, paint),
    ...(cause === undefined ? [] : cause.split("\n").map(inert)),
    ...(help === undefined ? [] : labelled(paint("cyan", "help:"), help)),
  ];
}

function labelled(label: string, text: string): string[] {
  return text.split("\n").map((line, index) => `${index === 0 ? label : " "} ${inert(line)}`);
}
