export interface FormatOptions {
  readonly colour: boolean;
}

const codes = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

export type Style = keyof typeof codes;
export type Paint = (style: Style, text: string) => string;

export function painter({ colour }: FormatOptions): Paint {
  return (style, text) => (colour ? `\u001b[${codes[style]}m${text}\u001b[0m` : text);
}

/** Control characters, line separators, invisible and bidirectional marks, and what UTF-8 or XML cannot encode. */
const unsafe = /[\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Surrogate}\p{Noncharacter_Code_Point}]/gu;

/** CI runners treat a line as a command if it begins with "::", or has "##[" or "##vso[" anywhere. */
const commandOpening = /^(\s*):(?=:)/;
const commandBracket = /(##\w*)\[/g;

function unicodeEscape(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Escapes untrusted text into one line that cannot control a terminal or a CI runner. */
export function inert(text: string): string {
  if (!/[^ -~]|##|::/.test(text)) return text;
  return text
    .replace(unsafe, (character) => ({ "\t": " ", "\n": "\\n" })[character] ?? unicodeEscape(character))
    .replace(commandOpening, "$1\\u003a")
    .replace(commandBracket, "$1\\u005b");
}

export function inertLines(text: string): string {
  return text.split("\n").map(inert).join("\n");
}

/** JSON.stringify escapes only some of the unsafe characters. Escaping the rest does not change the value. */
export function inertJson(json: string): string {
  if (!/[^\n -~]|##/.test(json)) return json;
  return json
    .replace(unsafe, (character) => (character === "\n" ? character : unicodeEscape(character)))
    .replace(commandBracket, "$1\\u005b");
}
