// Finds the template line that printed a rendered line. Helm does not report that, so the two outlines are aligned from
// the top down. If the match is ambiguous, the result is the nearest ancestor whose match is not.
import { lineAt } from "../lines";
import type { Position, SourceFile } from "../manifest";
import { type Line, outlineOfTemplate, outlineOfText } from "./outline";

const NO_MATCH = -Infinity;
/** The penalty for an unconditional template line that is not in the output. It outweighs any matching text. */
const MISSING_LINE_PENALTY = -1e6;

const knownOutlines = new WeakMap<SourceFile, readonly Line[]>();

/** Returns a function that maps a position in `rendered` to one in its template. */
export function tracer(template: SourceFile, rendered: string): (position: Position) => Position {
  const output = { text: rendered };
  let outputOutline: readonly Line[] | undefined;
  const knownOrigins = new Map<Line, readonly Line[]>();
  return (position) => {
    let written = knownOutlines.get(template) ?? outlineOfTemplate(template.text);
    knownOutlines.set(template, written);
    let printed = (outputOutline ??= outlineOfText(rendered));
    let traced: Position = { line: 1, column: 1 };
    for (;;) {
      const line = printed.findLast((one) => !isAfter(one.position, position));
      if (!line) return traced;
      const origins = knownOrigins.get(line) ?? originsOf(line, printed, written);
      knownOrigins.set(line, origins);
      const [origin] = origins;
      if (!origin) return traced;
      if (origins.length === 1) {
        const isVerbatim =
          line.position.line === position.line &&
          lineAt(output, position.line) === lineAt(template, origin.position.line);
        traced = isVerbatim ? { ...origin.position, column: position.column } : origin.position;
      }
      // Identical lines in the branches of an `if` may still have different children.
      [printed, written] = [line.children, origins.flatMap(({ children }) => children)];
    }
  };
}

function isAfter(one: Position, other: Position): boolean {
  return (one.line - other.line || one.column - other.column) > 0;
}

/** The template lines that most likely printed `line`, which is one of `printed`. */
function originsOf(line: Line, printed: readonly Line[], written: readonly Line[]): readonly Line[] {
  const origins = bestScoring(written, (origin) => similarity(origin, line));
  const [first] = origins;
  if (!first || origins.some(isRepeated)) return origins;
  // A template line is printed once. Similar output lines come from an action such as toYaml, or from identical lines.
  const competitors = bestScoring(printed, (competitor) =>
    similarity(first, competitor) !== NO_MATCH &&
    bestScoring(written, (one) => similarity(one, competitor)).includes(first)
      ? similarity(first, competitor)
      : NO_MATCH,
  );
  const rank = competitors.indexOf(line);
  if (rank === -1 || competitors.length > origins.length) return [];
  return competitors.length === origins.length ? origins.slice(rank, rank + 1) : origins;
}

function isRepeated({ blocks }: Line): boolean {
  return blocks.some(({ keyword }) => keyword === "range");
}

function bestScoring(lines: readonly Line[], scoreOf: (line: Line) => number): Line[] {
  const scores = lines.map(scoreOf);
  const best = scores.reduce((a, b) => Math.max(a, b), NO_MATCH);
  return best === NO_MATCH ? [] : lines.filter((_, index) => scores[index] === best);
}

/**
 * Scores a match by the literal text of `written` and its descendants that is in `printed`, less a penalty for missing
 * lines.
 */
function similarity(written: Line, printed: Line): number {
  if (!fits(written.pieces, printed.pieces[0] ?? "")) return NO_MATCH;
  let total = written.pieces.reduce((sum, piece) => sum + piece.length, 0);
  for (const child of written.children) {
    const best = printed.children.reduce((max, one) => Math.max(max, similarity(child, one)), NO_MATCH);
    const isUnconditional = child.blocks.every((block) => written.blocks.includes(block));
    // The output is another document, such as one that an action prints beside this one.
    if (best === NO_MATCH && isUnconditional && written.pieces[0] === "---") return NO_MATCH;
    total += isUnconditional ? Math.max(best, MISSING_LINE_PENALTY) : Math.max(best, 0);
  }
  // A key is identified by its name, but a list item only by its contents.
  return written.pieces[0] === "-" && total < 0 ? NO_MATCH : total;
}

function fits([first = "", ...others]: readonly string[], text: string): boolean {
  if (others.length === 0) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of others) {
    const index = text.indexOf(piece, at);
    if (index === -1) return false;
    at = index + piece.length;
  }
  return true;
}
