// js-yaml keeps to YAML 1.2, and kubectl lets more through. Where js-yaml stops at such a form, the text is respelt
// in a way that keeps its meaning and its lines, and is parsed again.
import { type Event, parseEvents, YAMLException } from "js-yaml";
import { ambiguousNode } from "./ambiguities";
import { explained } from "./explanations";
import { type Allowance, maxNesting } from "../limits";
import { padded, startOfLine } from "../lines";
import { isConfirmed, indentContinuationLines } from "./continuation-lines";
import { Unreadable } from "../unreadable";

/** The events, or the fault, of `text`, which may be a respelling of what was given. */
export type Syntax =
  { readonly text: string; readonly events: readonly Event[] } | { readonly text: string; readonly fault: Unreadable };

const underIndented = "deficient indentation";

/** Of the indentation that one respelling adds, in characters. */
const mostPadding = 50_000_000;

export function parseSyntax(original: string, allowance: Allowance): Syntax {
  for (let text = original, hasGuessed = false; ;) {
    const outcome = attempt(text);
    if (!(outcome instanceof Unreadable)) return unlessAmbiguous(text, outcome);
    if (outcome.message === underIndented && !hasGuessed) {
      hasGuessed = true;
      const guessed = parseByGuess(text, allowance);
      if (guessed) return guessed;
    }
    const respelt = allowance.characters > 0 ? respell(text, outcome, allowance) : outcome;
    if (respelt instanceof Unreadable) return { text, fault: explained(respelt, text) };
    text = respelt;
    allowance.characters -= text.length;
  }
}

function unlessAmbiguous(text: string, events: readonly Event[]): Syntax {
  const fault = ambiguousNode(text, events);
  return fault === undefined ? { text, events } : { text, fault };
}

function parseByGuess(text: string, allowance: Allowance): Syntax | undefined {
  const guess = indentContinuationLines(text, Math.min(mostPadding, allowance.characters));
  if (!guess?.starts.length) return undefined;
  allowance.characters -= guess.text.length;
  const outcome = attempt(guess.text);
  return outcome instanceof Unreadable || !isConfirmed(guess, outcome)
    ? undefined
    : unlessAmbiguous(guess.text, outcome);
}

function attempt(text: string): Event[] | Unreadable {
  try {
    // js-yaml counts a level or two more than there are; the exact limit is kept where values are built.
    return parseEvents(text, { maxDepth: maxNesting + 3 });
  } catch (error) {
    if (error instanceof YAMLException) return new Unreadable(error.reason, error.mark?.position ?? 0);
    throw error;
  }
}

function respell(text: string, fault: Unreadable, allowance: Allowance): string | Unreadable {
  const { message, offset } = fault;
  if (message === underIndented) {
    const beginsLine = text.slice(startOfLine(text, offset), offset).trim() === "";
    return beginsLine ? indentContinuation(text, offset, allowance) : (spacesForTabs(text, offset) ?? fault);
  }
  const before = text.slice(0, offset);
  const rest = text.slice(offset);
  if (rest.startsWith("#") && /\S/.test(before.slice(-1))) return `${before} ${rest}`;
  if (rest.startsWith("'") && message === "unknown escape sequence") return `${before}x27${rest.slice(1)}`;
  if (/^-[,\]}]/.test(rest) && message.startsWith("missed comma")) return `${before}"-"${rest.slice(1)}`;
  return fault;
}

/** js-yaml mistakes a tab just before or inside brackets for indentation. */
function spacesForTabs(text: string, offset: number): string | undefined {
  let start = offset;
  while (start > 0 && " \t[{".includes(text.charAt(start - 1))) start--;
  const gap = text.slice(start, offset);
  return gap.includes("\t") ? text.slice(0, start) + gap.replaceAll("\t", " ") + text.slice(offset) : undefined;
}

/** Indents the remaining lines of a bracketed or quoted value, inside which indentation means nothing. */
function indentContinuation(text: string, offset: number, allowance: Allowance): string | Unreadable {
  const start = startOfLine(text, offset);
  const before = text.slice(0, start);
  let deepest = 0;
  for (const [lead] of text.slice(0, offset).matchAll(/^[ ?:-]*/gm)) deepest = Math.max(deepest, lead.length);
  const padding = " ".repeat(deepest + 1);
  const lines = text.slice(start).split(/(?<=\n|\r(?!\n))/);
  if (padding.length * lines.length > Math.min(mostPadding, allowance.characters))
    return new Unreadable(underIndented, offset);
  const indent = (count: number): string =>
    before + lines.map((line, at) => (at < count ? padded(line, padding) : line)).join("");

  // With every later line indented, the parser stops at the first line past the value, which shows where that ends.
  const trial = indent(lines.length) + padding;
  allowance.characters -= trial.length;
  const outcome = attempt(trial);
  if (!(outcome instanceof Unreadable)) return trial;
  if (outcome.message.startsWith("unexpected end")) return new Unreadable(outcome.message, before.trimEnd().length);
  const linesInside = trial.slice(start, outcome.offset).match(/\r\n?|\n/g)?.length ?? 0;
  return linesInside === 0 && outcome.message === underIndented
    ? new Unreadable(underIndented, offset)
    : indent(Math.max(linesInside, 1));
}
