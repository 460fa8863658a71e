// kubectl lets the later lines of a quoted value begin in any column, and some generators write thousands that way.
// To fix each where js-yaml stops would parse the text again each time, so here all are indented at once, on a guess.
import { type Event, EVENT_ID, SCALAR_STYLE } from "js-yaml";
import { padded } from "../lines";

export interface Guess {
  readonly text: string;
  /** Where, in `text`, the content of each value that was indented begins. */
  readonly starts: readonly number[];
}

const OPENING = /^([ -]*)(?:[\w./-]+: +)?(['"])/gm;

/** Undefined if that would add more than `most` characters. */
export function withQuotedLinesIndented(original: string, most: number): Guess | undefined {
  const starts: number[] = [];
  let [text, copied] = ["", 0];
  for (const { index, 0: opening, 1: lead = "", 2: quote = "" } of original.matchAll(OPENING)) {
    if (index < copied) continue;
    const start = index + opening.length;
    const end = closingQuote(original, start, quote);
    // With the closing mark, so that the last line is whole.
    const lines = original.slice(start, end + 1).split(/(?<=\n)/);
    if (text.length - copied + lines.length * (lead.length + 1) > most) return undefined;
    text += original.slice(copied, start);
    if (lines.length > 1) starts.push(text.length);
    text += lines.map((line, at) => (at === 0 ? line : padded(line, " ".repeat(lead.length + 1)))).join("");
    copied = end + 1;
  }
  return { text: text + original.slice(copied), starts };
}

/** What looks like a quoted value may be a block's text, whose indentation has meaning. */
export function isBorneOut({ starts }: Guess, events: readonly Event[]): boolean {
  const unseen = new Set(starts);
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR) continue;
    if (event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED)
      unseen.delete(event.valueStart);
  }
  return unseen.size === 0;
}

function closingQuote(text: string, start: number, quote: string): number {
  let at = start;
  while (at < text.length) {
    const isEscape = quote === '"' ? text[at] === "\\" : text.startsWith("''", at);
    if (!isEscape && text[at] === quote) break;
    at += isEscape ? 2 : 1;
  }
  return at;
}
