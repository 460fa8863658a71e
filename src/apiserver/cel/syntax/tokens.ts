// The lexer for CEL.

export interface Token {
  /** The keywords `true`, `false` and `null` are constants, and `in` is a sign (an operator or punctuation). */
  readonly kind: "name" | "number" | "string" | "constant" | "sign" | "end";
  readonly text: string;
  /** The token's offset in the source. */
  readonly at: number;
}

/** Its message says what is wrong and how to fix it. */
export class CelSyntaxError extends Error {
  constructor(
    message: string,
    readonly at: number,
  ) {
    super(message);
  }
}

const MAX_DEPTH = 250;

export function checkDepth(depth: number, at: number): void {
  if (depth > MAX_DEPTH) throw new CelSyntaxError("it is nested too deeply; split it", at);
}

const GAP = /(?:[\t\n\f\r ]+|\/\/[^\n]*)*/y;
const RAW_STRING = /[rR](?:"{3}[^]*?"{3}|'{3}[^]*?'{3}|"[^"\r\n]*"|'[^'\r\n]*')/;
const LONG_STRING = /"{3}(?:\\[^]|[^\\])*?"{3}|'{3}(?:\\[^]|[^\\])*?'{3}/;
const SHORT_STRING = /"(?:\\.|[^\\"\r\n])*"|'(?:\\.|[^\\'\r\n])*'/;
const PATTERNS: readonly (readonly [Token["kind"], RegExp])[] = [
  ["number", /\d*\.\d+(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+|(?:0x[\da-fA-F]+|\d+)[uU]?/y],
  ["sign", /[=!<>]=|&&|\|\||in\b|[-+*/%<>!?:.,()[\]{}]/y],
  ["string", new RegExp(`[bB]?(?:${RAW_STRING.source}|${LONG_STRING.source}|${SHORT_STRING.source})`, "y")],
  ["constant", /(?:true|false|null)\b/y],
  ["name", /[A-Za-z_]\w*/y],
];

const FIXES: Readonly<Record<string, string>> = {
  "=": 'compare with "=="',
  "&": 'write "&&"',
  "|": 'write "||"',
  "#": 'start a comment with "//"',
};

export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let at = endOf(GAP, source, 0) ?? 0;
  while (at < source.length) {
    const token = tokenAt(source, at);
    tokens.push(token);
    at = endOf(GAP, source, at + token.text.length) ?? source.length;
  }
  return tokens;
}

function endOf(pattern: RegExp, source: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(source) ? pattern.lastIndex : undefined;
}

function tokenAt(source: string, at: number): Token {
  for (const [kind, pattern] of PATTERNS) {
    const end = endOf(pattern, source, at);
    if (end !== undefined) return { kind, text: source.slice(at, end), at };
  }
  const code = source.codePointAt(at) ?? 0;
  const character = String.fromCodePoint(code);
  if (/["']/.test(character)) throw new CelSyntaxError("a string is not closed on its line; close it", at);
  // A character beyond ASCII may be invisible, or look like another.
  const name = /[!-~]/.test(character) ? `"${character}"` : `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  throw new CelSyntaxError(`${name} is no part of CEL; ${FIXES[character] ?? "remove or replace it"}`, at);
}
