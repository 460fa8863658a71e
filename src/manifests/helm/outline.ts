// Reads a template or its output as a tree of lines, by indentation. A template is not YAML, so no parser can read it.
import type { Position } from "../manifest";

/** A document, a list item's dash, or the rest of a line. */
export interface Line {
  readonly position: Position;
  /** The literal text between the actions. A line without actions has one piece. */
  readonly pieces: readonly string[];
  /** The `if`, `else`, `with` and `range` blocks that it is in, outermost first. */
  readonly blocks: readonly Block[];
  readonly children: Line[];
}

export interface Block {
  readonly keyword: string;
}

/** Stands for an action that may print something. */
const PLACEHOLDER = "\0";
const action = /\{\{-?\s*(?:\/\*[^]*?\*\/\s*-?|(?:"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)+'|[^"`'])*?)\}\}/g;

interface MaskedLine {
  text: string;
  readonly blocks: readonly Block[];
  /** A block begins or ends here, so the rest of the line may not be printed. */
  isCut?: boolean;
}

export function outlineOfText(text: string): Line[] {
  return outline(text.split(/\r\n?|\n/).map((line) => ({ text: line, blocks: [] })));
}

export function outlineOfTemplate(template: string): Line[] {
  let blocks: readonly Block[] = [];
  let line: MaskedLine = { text: "", blocks };
  const lines = [line];
  const append = (text: string): void => {
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) lines.push((line = { text: "", blocks }));
      if (!line.isCut) line.text += piece;
    }
  };

  let end = 0;
  for (const { index, 0: written } of template.matchAll(action)) {
    append(template.slice(end, index));
    end = index + written.length;
    const keyword = /^\{\{-?\s*(if|else|with|range|define|block|end)\b/.exec(written)?.[1];
    if (keyword === "end" || keyword === "else") blocks = blocks.slice(0, -1);
    if (keyword !== undefined && keyword !== "end") blocks = [...blocks, { keyword }];
    append(PLACEHOLDER);
    line.isCut ||= keyword !== undefined;
    append(written.replace(/[^\r\n]+/g, PLACEHOLDER));
  }
  append(template.slice(end));
  // The body of a `define` is printed elsewhere and at any depth, so it is left out.
  return outline(
    lines.map((one) => (one.blocks.some(({ keyword }) => keyword === "define") ? { ...one, text: "" } : one)),
  );
}

function outline(lines: readonly MaskedLine[]): Line[] {
  const documents: Line[] = [];
  let open: { depth: number; line: Line }[] = [];
  for (const [index, { text, blocks }] of lines.entries()) {
    const lineAt = (offset: number, pieces: readonly string[]): Line => ({
      position: { line: index + 1, column: offset + 1 },
      pieces,
      blocks,
      children: [],
    });
    const add = (depth: number, line: Line): void => {
      open = open.filter((one) => one.depth < depth);
      open.at(-1)?.line.children.push(line);
      open.push({ depth, line });
    };

    if (text.startsWith("---")) open = [];
    // A line that begins with an action may print anything, at any depth.
    if (/^(---|\s*(#|$))/.test(text) || text.trimStart().startsWith(PLACEHOLDER)) continue;
    if (open.length === 0) {
      const document = lineAt(0, ["---"]);
      documents.push(document);
      add(-1, document);
    }
    const lead = /^\s*(-(\s+|$))*/.exec(text)?.[0] ?? "";
    // A dash may be in the same column as the key that holds its list.
    for (const dash of lead.matchAll(/-/g)) add(dash.index + 0.5, lineAt(dash.index, ["-"]));
    const pieces = text
      .slice(lead.length)
      .split(PLACEHOLDER)
      .map((piece) => piece.trim());
    if (pieces.join("") !== "") add(lead.length, lineAt(lead.length, pieces));
  }
  return documents;
}
