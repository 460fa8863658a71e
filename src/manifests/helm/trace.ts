// Finds the line of a template that printed a rendered line. Helm does not say, so the two outlines are aligned from
// the top down. Where there is doubt, the answer is the nearest line above of which there is none.
import { lineAt } from "../lines";
import type { Position, SourceFile } from "../manifest";
import { type Line, outlineOfTemplate, outlineOfText } from "./outline";

const impossible = -Infinity;
/** One line that must have been printed, and was not, outweighs any amount of text that agrees. */
const missingLine = -1e6;

const knownOutlines = new WeakMap<SourceFile, readonly Line[]>();

/** From a position in `rendered` to one in its template. */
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
      // Lines that are alike, in the branches of an `if`, may yet differ in what is below them.
      [printed, written] = [line.children, origins.flatMap(({ children }) => children)];
    }
  };
}

function isAfter(one: Position, other: Position): boolean {
  return (one.line - other.line || one.column - other.column) > 0;
}

/** Those of `written` that are likeliest to have printed `line`, which is one of `printed`. */
function originsOf(line: Line, printed: readonly Line[], written: readonly Line[]): readonly Line[] {
  const origins = likeliest(written, (origin) => likeness(origin, line));
  const [first] = origins;
  if (!first || origins.some(isRepeated)) return origins;
  // A line is printed once. Others that look like it come from an action, such as toYaml, or from its twins.
  const rivals = likeliest(printed, (rival) =>
    likeness(first, rival) !== impossible && likeliest(written, (one) => likeness(one, rival)).includes(first)
      ? likeness(first, rival)
      : impossible,
  );
  const rank = rivals.indexOf(line);
  if (rank === -1 || rivals.length > origins.length) return [];
  return rivals.length === origins.length ? origins.slice(rank, rank + 1) : origins;
}

function isRepeated({ blocks }: Line): boolean {
  return blocks.some(({ keyword }) => keyword === "range");
}

function likeliest(lines: readonly Line[], scoreOf: (line: Line) => number): Line[] {
  const scores = lines.map(scoreOf);
  const best = scores.reduce((a, b) => Math.max(a, b), impossible);
  return best === impossible ? [] : lines.filter((_, index) => scores[index] === best);
}

/** How much literal text of `written`, and of the lines below it, is in `printed`, less what should be and is not. */
function likeness(written: Line, printed: Line): number {
  if (!fits(written.pieces, printed.pieces[0] ?? "")) return impossible;
  let total = written.pieces.reduce((sum, piece) => sum + piece.length, 0);
  for (const child of written.children) {
    const best = printed.children.reduce((most, one) => Math.max(most, likeness(child, one)), impossible);
    const isUnconditional = child.blocks.every((block) => written.blocks.includes(block));
    // Such as a document of another kind, beside which an action prints one of its own.
    if (best === impossible && isUnconditional && written.pieces[0] === "---") return impossible;
    total += isUnconditional ? Math.max(best, missingLine) : Math.max(best, 0);
  }
  // A key is known by its name, but a list item only by what it holds.
  return written.pieces[0] === "-" && total < 0 ? impossible : total;
}

function fits([first = "", ...others]: readonly string[], text: string): boolean {
  if (others.length === 0) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of others) {
    const found = text.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return true;
}
