// Renders our own pages for a terminal. It supports only the Markdown that those pages use.
import { type FormatOptions, inert, type Paint, painter } from "../../support/terminal";

const WIDTH = 120;

const BLOCK = /^(`{3,})(\w*)\n([^]*?)\n\1$|^<details>[^]*?^<\/details>$|(?:^.+\n?)+/gm;
const MARKUP = /(`+) ?(.*?) ?\1|\\([^\w\s])|\*\*(.+?)\*\*/g;

export function plainText(markdown: string, options: FormatOptions): string {
  const paint = painter(options);
  const blocks = [...markdown.matchAll(BLOCK)].flatMap(([block, fence, language = "", code = ""]) => {
    if (fence !== undefined) return [codeLines(code, language, paint)];
    // A <details> block only repeats what is above it.
    return block.startsWith("<details>") ? [] : [proseLines(block.trimEnd(), paint)];
  });
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function codeLines(code: string, language: string, paint: Paint): string[] {
  const lines = code.split("\n").map((line) => inert(line.replaceAll("\t", "  ")));
  return (language === "cel" ? lines.flatMap((line) => wrapped(line, "", "  ")) : lines).map((line) => {
    const style = language === "diff" ? ({ "+": "green", "-": "red" } as const)[line.charAt(0)] : undefined;
    return line && `    ${style ? paint(style, line) : line}`;
  });
}

function proseLines(block: string, paint: Paint): string[] {
  const [, level, title = ""] = /^(#+) (.*)$/.exec(block) ?? [];
  if (level !== undefined) {
    const text = inert(title);
    return [paint("bold", text), paint("dim", (level === "#" ? "=" : "-").repeat(text.length))];
  }
  const lines = block.startsWith("| ") ? tableAsList(block) : block.split("\n");
  return lines.flatMap((line) => {
    const [, lead = "", text = ""] = /^( *(?:- )?)(.*)$/s.exec(line) ?? [];
    const plain = text.replace(
      MARKUP,
      (_, __, code?: string, escaped?: string, bold?: string) => code ?? escaped ?? bold ?? "",
    );
    return wrapped(plain, lead, " ".repeat(lead.length)).map(inert);
  });
}

/** A table's cells are too long for columns, so each row is a list item with its other cells below it. */
function tableAsList(table: string): string[] {
  const cellsOf = (row: string): string[] =>
    row
      .slice("| ".length, -" |".length)
      .split(" | ")
      .map((cell) => cell.replaceAll("\\|", "|"));
  const [header = [], , ...rows] = table.split("\n").map(cellsOf);
  return rows.flatMap(([first = "", ...others]) => [
    `- ${first}`,
    ...others.flatMap((cell, index) => (cell === "" ? [] : `    ${header[index + 1] ?? ""}: ${cell}`)),
  ]);
}

function wrapped(text: string, firstLead: string, lead: string): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(" ")) {
    if (line !== "" && lead.length + line.length + word.length >= WIDTH) {
      lines.push(line);
      line = word;
    } else line = line === "" ? word : `${line} ${word}`;
  }
  return [...lines, line].map((one, index) => (index === 0 ? firstLead : lead) + one);
}
