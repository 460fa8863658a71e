/** A range in a policy's source code. */
export interface Span {
  /** The absolute path of the file. */
  readonly file: string;
  /** The file's name in generated code and findings, which is the same on every machine. */
  readonly label: string;
  /** The line and the column both start at 1. */
  readonly line: number;
  readonly column: number;
  readonly length: number;
  /** The full text of the span's first line. */
  readonly lineText: string;
}

export function spanLocation(span: Span): string {
  return `${span.label}:${span.line}`;
}

/** The labels of the SDK's own files start with this. */
export const SDK_LABEL = "gatewright/sdk/";

/** The file that declares the globals that policies have beyond ES2023. */
export const GLOBALS_LABEL = `${SDK_LABEL}globals.d.ts`;

export function isInSdk(span: Span): boolean {
  return span.label.startsWith(SDK_LABEL);
}
