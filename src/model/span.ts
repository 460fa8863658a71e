/** A stretch of a policy's source. */
export interface Span {
  /** The file as the compiler was given it: an absolute path. */
  readonly file: string;
  /** The file as generated code and findings name it: the same on every machine. */
  readonly label: string;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  readonly length: number;
  /** The whole of the span's first line. */
  readonly lineText: string;
}

export function placeOf(span: Span): string {
  return `${span.label}:${span.line}`;
}

/** The labels of the SDK's own files start with this. */
export const SDK_LABEL = "gatewright/sdk/";

export function isInSdk(span: Span): boolean {
  return span.label.startsWith(SDK_LABEL);
}
