import type { Position, SourceFile } from "./manifest";

type Text = Pick<SourceFile, "text">;

const knownLineStarts = new WeakMap<Text, Int32Array>();

function lineStartsOf(source: Text): Int32Array {
  const known = knownLineStarts.get(source);
  if (known !== undefined) return known;
  const offsets = [0];
  for (const ending = /\r\n?|\n/g; ending.test(source.text);) offsets.push(ending.lastIndex);
  const starts = new Int32Array(offsets);
  knownLineStarts.set(source, starts);
  return starts;
}

export function positionAt(source: Text, offset: number): Position {
  const starts = lineStartsOf(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
}

/** A line without its ending, or undefined past the last one. */
export function lineAt(source: Text, line: number): string | undefined {
  const starts = lineStartsOf(source);
  const start = starts[line - 1];
  if (start === undefined) return undefined;
  let end = starts[line] ?? source.text.length;
  while (end > start && "\r\n".includes(source.text.charAt(end - 1))) end--;
  return source.text.slice(start, end);
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Scans backwards, so it builds no index of the text's lines. */
export function startOfLine(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !"\r\n".includes(text.charAt(start - 1))) start--;
  return start;
}

/** Indents a line, unless it is "...", which ends a document even inside quotation marks or brackets. */
export function padded(line: string, padding: string): string {
  return /^\.{3}([ \t\r\n]|$)/.test(line) ? line : padding + line;
}
