import { inert, type Paint, type Style } from "../support/terminal";

export interface Excerpt {
  /** The first line holds the marked range, and any others follow it in the file. */
  readonly lines: readonly string[];
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

const MAX_LINE_WIDTH = 160;
const CONTEXT_WHEN_CLIPPED = 40;

/** Numbered lines, with carets under a part of the first. */
export function codeFrame({ lines, line, column, length }: Excerpt, style: Style, paint: Paint): string[] {
  const [first = "", ...rest] = lines;
  const gutterWidth = String(line + rest.length).length;
  const row = (label: string, text: string): string => `${paint("dim", `${label.padStart(gutterWidth)} |`)} ${text}`;

  const at = column - 1;
  const from =
    at > MAX_LINE_WIDTH - CONTEXT_WHEN_CLIPPED && first.length > MAX_LINE_WIDTH ? at - CONTEXT_WHEN_CLIPPED : 0;
  const ellipsis = from > 0 ? "…" : "";
  const lead = widthOf(ellipsis + inert(first.slice(from, at)));
  const carets = Math.max(1, widthOf(inert(first.slice(at, Math.min(at + length, from + MAX_LINE_WIDTH)))));
  return [
    row(String(line), ellipsis + clip(first.slice(from))),
    row("", " ".repeat(lead) + paint(style, "^".repeat(carets))),
    ...rest.map((text, index) => row(String(line + index + 1), clip(text))),
  ];
}

function clip(text: string): string {
  return inert((text.length > MAX_LINE_WIDTH ? `${text.slice(0, MAX_LINE_WIDTH)}…` : text.trimEnd()).toWellFormed());
}

const wide = /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/** The approximate width in terminal cells, for aligning the carets. */
function widthOf(text: string): number {
  if (!/[^ -~]/.test(text)) return text.length;
  return Array.from(text.replace(/\p{Mark}/gu, "").replace(wide, "  ")).length;
}
