// Decodes CEL literals. Each function throws a CelSyntaxError for an invalid one.
import type { Literal } from "./nodes";
import { CelSyntaxError, type Token } from "./tokens";

const ESCAPE = /\\(?:([abfnrtv"'`\\?])|[xX]([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-3][0-7]{2})|[^])/g;
const CONTROLS: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Re-encodes the literal, because @bufbuild/cel keeps carriage returns and splits multi-byte characters in bytes. */
export function quotedLiteral({ text, at }: Token): Literal {
  const opening = /^[bB]?[rR]?("{3}|'{3}|.)/.exec(text);
  const [start, quote] = [opening?.[0] ?? "", opening?.[1] ?? ""];
  const isBytes = /b/i.test(start);
  const body = text.slice(start.length, -quote.length).replace(/\r\n?/g, "\n");
  const decode = (
    escape: string,
    plain?: string,
    byte?: string,
    short?: string,
    long?: string,
    octal?: string,
  ): string => {
    if (plain !== undefined) return CONTROLS[plain] ?? plain;
    const code =
      octal === undefined ? parseInt(byte ?? (isBytes ? "" : (short ?? long ?? "")), 16) : parseInt(octal, 8);
    if (code < 0xd800 || (code > 0xdfff && code <= 0x10ffff)) return String.fromCodePoint(code);
    const fix = "double the backslash, or write r before the string";
    throw new CelSyntaxError(`${escape.trim().toWellFormed()} is no escape of CEL; ${fix}`, at);
  };
  const decoded = (written: string): string => (/r/i.test(start) ? written : written.replace(ESCAPE, decode));
  const value = decoded(body);
  if (!isBytes) return { kind: "literal", text: JSON.stringify(value), value };
  // In a bytes literal, an escape is one byte and any other character is its UTF-8 bytes.
  const bytes = Buffer.from(decoded(Buffer.from(body).toString("latin1")), "latin1");
  return { kind: "literal", text: `b"${bytes.toString("hex").replace(/../g, "\\x$&")}"` };
}

export function checkNumber({ text, at }: Token, isNegative: boolean): void {
  const [, digits, unsigned] = /^(0x[\da-f]+|\d+)(u?)$/i.exec(text) ?? [];
  const limit = unsigned ? 2n ** 64n : 2n ** 63n + (isNegative ? 1n : 0n);
  const fits = digits === undefined ? Number.isFinite(Number(text)) : BigInt(digits) < limit;
  if (!fits) throw new CelSyntaxError("a number does not fit into 64 bits; use a smaller one", at);
}
