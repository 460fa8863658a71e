// js-yaml follows YAML 1.2, and kubectl accepts more. Where js-yaml stops at such a form, the text is rewritten in a
// way that keeps its meaning and its lines, and is parsed again.
import { type Event, parseEvents, YAMLException } from "js-yaml";
import { ambiguousNode } from "./ambiguities";
import { withPlainerReason } from "./explanations";
import { MAX_NESTING } from "../../support/json";
import { type ParseBudget } from "../limits";
import { padded, startOfLine } from "../lines";
import { isConfirmed, indentContinuationLines } from "./continuation-lines";
import { Unreadable } from "../unreadable";

/** The events or the error for `text`, which may be a rewrite of the input. */
export type Syntax =
  { readonly text: string; readonly events: readonly Event[] } | { readonly text: string; readonly error: Unreadable };

const UNDER_INDENTED = "deficient indentation";

/** The most characters of indentation that one rewrite may add. */
const MAX_PADDING = 50_000_000;

export function parseSyntax(original: string, budget: ParseBudget): Syntax {
  for (let text = original, hasGuessed = false; ;) {
    const outcome = tryParse(text);
    if (!(outcome instanceof Unreadable)) return unlessAmbiguous(text, outcome);
    if (outcome.message === UNDER_INDENTED && !hasGuessed) {
      hasGuessed = true;
      const guessed = parseByGuess(text, budget);
      if (guessed) return guessed;
    }
    const rewritten = budget.characters > 0 ? rewriteAt(text, outcome, budget) : outcome;
    if (rewritten instanceof Unreadable) return { text, error: withPlainerReason(rewritten, text) };
    text = rewritten;
    budget.characters -= text.length;
  }
}

function unlessAmbiguous(text: string, events: readonly Event[]): Syntax {
  const error = ambiguousNode(text, events);
  return error === undefined ? { text, events } : { text, error };
}

function parseByGuess(text: string, budget: ParseBudget): Syntax | undefined {
  const guess = indentContinuationLines(text, Math.min(MAX_PADDING, budget.characters));
  if (!guess?.starts.length) return undefined;
  budget.characters -= guess.text.length;
  const outcome = tryParse(guess.text);
  return outcome instanceof Unreadable || !isConfirmed(guess, outcome)
    ? undefined
    : unlessAmbiguous(guess.text, outcome);
}

function tryParse(text: string): Event[] | Unreadable {
  try {
    // js-yaml counts a level or two more than there are. The exact limit is enforced where values are built.
    return parseEvents(text, { maxDepth: MAX_NESTING + 3 });
  } catch (error) {
    if (error instanceof YAMLException) return new Unreadable(error.reason, error.mark?.position ?? 0);
    throw error;
  }
}

function rewriteAt(text: string, error: Unreadable, budget: ParseBudget): string | Unreadable {
  const { message, offset } = error;
  if (message === UNDER_INDENTED) {
    const beginsLine = text.slice(startOfLine(text, offset), offset).trim() === "";
    return beginsLine ? indentContinuation(text, offset, budget) : (spacesForTabs(text, offset) ?? error);
  }
  const before = text.slice(0, offset);
  const rest = text.slice(offset);
  if (rest.startsWith("#") && /\S/.test(before.slice(-1))) return `${before} ${rest}`;
  if (rest.startsWith("'") && message === "unknown escape sequence") return `${before}x27${rest.slice(1)}`;
  if (/^-[,\]}]/.test(rest) && message.startsWith("missed comma")) return `${before}"-"${rest.slice(1)}`;
  return error;
}

/** js-yaml mistakes a tab just before or inside brackets for indentation. */
function spacesForTabs(text: string, offset: number): string | undefined {
  let start = offset;
  while (start > 0 && " \t[{".includes(text.charAt(start - 1))) start--;
  const gap = text.slice(start, offset);
  return gap.includes("\t") ? text.slice(0, start) + gap.replaceAll("\t", " ") + text.slice(offset) : undefined;
}

/** Indents the remaining lines of a bracketed or quoted value, inside which indentation means nothing. */
function indentContinuation(text: string, offset: number, budget: ParseBudget): string | Unreadable {
  const start = startOfLine(text, offset);
  const before = text.slice(0, start);
  let deepest = 0;
  for (const [lead] of text.slice(0, offset).matchAll(/^[ ?:-]*/gm)) deepest = Math.max(deepest, lead.length);
  const padding = " ".repeat(deepest + 1);
  const lines = text.slice(start).split(/(?<=\n|\r(?!\n))/);
  if (padding.length * lines.length > Math.min(MAX_PADDING, budget.characters))
    return new Unreadable(UNDER_INDENTED, offset);
  const indent = (count: number): string =>
    before + lines.map((line, at) => (at < count ? padded(line, padding) : line)).join("");

  // With every later line indented, the parser stops at the first line past the value, which shows where that ends.
  const fullyIndented = indent(lines.length) + padding;
  budget.characters -= fullyIndented.length;
  const outcome = tryParse(fullyIndented);
  if (!(outcome instanceof Unreadable)) return fullyIndented;
  if (outcome.message.startsWith("unexpected end")) return new Unreadable(outcome.message, before.trimEnd().length);
  const linesInside = fullyIndented.slice(start, outcome.offset).match(/\r\n?|\n/g)?.length ?? 0;
  return linesInside === 0 && outcome.message === UNDER_INDENTED
    ? new Unreadable(UNDER_INDENTED, offset)
    : indent(Math.max(linesInside, 1));
}
