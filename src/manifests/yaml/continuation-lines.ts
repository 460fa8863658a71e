// kubectl lets the later lines of a quoted or bracketed value begin in any column, and js-yaml does not. Fixing each
// where js-yaml stops would parse the text again each time, so all are indented at once and the result is verified.
import { COLLECTION_STYLE, type Event, EVENT_ID, SCALAR_STYLE } from "js-yaml";
import { padded } from "../lines";

export interface Guess {
  readonly text: string;
  /** For each value that was indented, the offset in `text` just after its opening quotation mark or bracket. */
  readonly starts: readonly number[];
}

const OPENING = /^( *(?:- +)*)((?:[\w./-]+|"[^"\n]*"|'[^'\n]*'): +)?(['"[{|>])/gm;
/** Group 1 is a quotation mark in a place where it opens a scalar. */
const FLOW_TOKEN = /(['"])(?<=(?:[[{,]|:\s|["']:)\s*.)|[[\]{}'"#!]/g;

/** Returns undefined if the indentation would add more than `maxAdded` characters. */
export function indentContinuationLines(original: string, maxAdded: number): Guess | undefined {
  const starts: number[] = [];
  let [text, copied, scanned] = ["", 0, 0];
  for (const { index, 0: opening, 1: lead = "", 2: key, 3: mark = "" } of original.matchAll(OPENING)) {
    if (index < scanned) continue;
    const start = index + opening.length;
    if ("|>".includes(mark)) {
      scanned = endOfBlockScalar(original, start, key ? lead.length : Math.max(0, lead.lastIndexOf("-")));
      continue;
    }
    const end = "[{".includes(mark) ? closingBracket(original, start) : closingQuote(original, start, mark);
    // The closing mark is included, because it may be all that the last line holds.
    const lines = original.slice(start, end + 1).split(/(?<=\n)/);
    if (text.length - copied + lines.length * (lead.length + 1) > maxAdded) return undefined;

    text += original.slice(copied, start);
    if (lines.length > 1) starts.push(text.length);
    text += lines.map((line, at) => (at === 0 ? line : padded(line, " ".repeat(lead.length + 1)))).join("");
    copied = scanned = end + 1;
  }
  return { text: text + original.slice(copied), starts };
}

/** Whether the parser also found a quoted or bracketed value at each start. Anywhere else, indentation has meaning. */
export function isConfirmed({ starts }: Guess, events: readonly Event[]): boolean {
  const unconfirmed = new Set(starts);
  for (const event of events) {
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      if (event.style === COLLECTION_STYLE.FLOW) unconfirmed.delete(event.start + 1);
    } else if (event.type === EVENT_ID.SCALAR) {
      const isQuoted = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
      if (isQuoted) unconfirmed.delete(event.valueStart);
    }
  }
  return unconfirmed.size === 0;
}

function endOfBlockScalar(text: string, start: number, parentIndent: number): number {
  const outdentedLine = new RegExp(`^ {0,${parentIndent}}\\S`, "gm");
  outdentedLine.lastIndex = start;
  return outdentedLine.exec(text)?.index ?? text.length;
}

/** Stops early at a comment, a tag or a stray quotation mark, since indenting a line past the end could change its meaning. */
function closingBracket(text: string, start: number): number {
  let depth = 1;
  FLOW_TOKEN.lastIndex = start;
  for (let token = FLOW_TOKEN.exec(text); token; token = FLOW_TOKEN.exec(text)) {
    const { index, 0: mark, 1: quote } = token;
    if (quote) FLOW_TOKEN.lastIndex = closingQuote(text, index + 1, quote) + 1;
    else if ("[{".includes(mark)) depth++;
    else if (!"]}".includes(mark) || --depth === 0) return index;
  }
  return text.length;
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
