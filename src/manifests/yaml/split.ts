/** A range of a file that is parsed by itself, so that its errors and anchors affect no other. */
export interface Part {
  readonly start: number;
  readonly end: number;
  readonly format: "json" | "yaml" | "bad-separator";
}

/** Divides a file as kubectl does: JSON objects for as long as they last, then YAML between lines that begin "---". */
export function* splitIntoParts(text: string): Generator<Part> {
  let start = 0;
  for (let json = jsonObjectAt(text, start); json !== undefined; json = jsonObjectAt(text, start)) {
    yield json;
    start = json.end;
  }
  // Files that were joined with "---" may each begin with a byte order mark.
  const separators = /^---(.*)(?:\r?\n\uFEFF)?/gm;
  separators.lastIndex = start;
  for (const { index, 0: line, 1: rest = "" } of text.matchAll(separators)) {
    yield { start, end: index, format: "yaml" };
    start = index + line.length;
    if (!/^\s*(#|$)/.test(rest)) yield { start: index, end: start, format: "bad-separator" };
  }
  yield { start, end: text.length, format: "yaml" };
}

function jsonObjectAt(text: string, from: number): Part | undefined {
  const opening = /[ \t\r\n]*\{/y;
  opening.lastIndex = from;
  if (!opening.test(text)) return undefined;
  const start = opening.lastIndex - 1;
  const end = endOfBraces(text, start);
  try {
    JSON.parse(text.slice(start, end));
    return { start, end, format: "json" };
  } catch {
    // It may still be YAML in flow style. If it is not, the YAML parser reports the error.
    return undefined;
  }
}

function endOfBraces(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString && character === "\\") at++;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return at + 1;
  }
  return text.length;
}
