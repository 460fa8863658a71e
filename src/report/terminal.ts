import type { FormatOptions } from "./result";

const codes = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

export type Style = keyof typeof codes;
export type Paint = (style: Style, text: string) => string;

export function painter({ colour }: FormatOptions): Paint {
  return (style, text) => (colour ? `\u001b[${codes[style]}m${text}\u001b[0m` : text);
}

/** Control characters, line separators, and the marks that reorder text. */
const unsafe = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text from outside as one line that does nothing to a terminal. */
export function inert(text: string): string {
  return text.replace(unsafe, (character) => ({ "\t": " ", "\n": "\\n" })[character] ?? unicodeEscape(character));
}

/** JSON escapes only some of the unsafe characters. With the rest escaped it still means the same. */
export function inertJson(json: string): string {
  return json.replace(unsafe, (character) => (character === "\n" ? character : unicodeEscape(character)));
}
