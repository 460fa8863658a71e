// Builds Markdown that stays well-formed whatever a policy's author wrote.

export function paragraphs(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function code(text: string): string {
  const ticks = backticksAround(text, 1);
  return text.includes("`") ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}

export function codeList(texts: readonly string[]): string {
  return texts.map(code).join(", ");
}

export function codeBlock(language: string, text: string): string {
  const fence = backticksAround(text, 3);
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

/** Escapes an author's Markdown outside code, where `<name>` would vanish as an HTML tag and `*` may be a wildcard. */
export function prose(text: string): string {
  return text.replace(/(`+)[^]*?\1|\\.|^ *\* |\*\*\w[^*\n]*\*\*|(<(?!https?:)|\*)/gm, (kept, _, mark?: string) =>
    mark === undefined ? kept : `\\${mark}`,
  );
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string => text.replace(/\s*\n\s*/g, " ").replaceAll("|", "\\|");
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

function backticksAround(text: string, minLength: number): string {
  return "`".repeat(Math.max(minLength, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
}
