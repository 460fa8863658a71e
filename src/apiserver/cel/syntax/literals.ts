// Decodes CEL literals. Each function throws a CelSyntaxError for an invalid one.
import { Uint } from "../values";
import type { Literal } from "./nodes";
import { CelSyntaxError, type Token } from "./tokens";

const ESCAPE = /\\(?:([abfnrtv"'`\\?])|[xX]([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-3][0-7]{2})|[^])/g;
const CONTROLS: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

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
  if (!isBytes) return { kind: "literal", value, at };
  // In a bytes literal, an escape is one byte and any other character is its UTF-8 bytes.
  const bytes = Buffer.from(decoded(Buffer.from(body).toString("latin1")), "latin1");
  return { kind: "literal", value: bytes, at };
}

export function numberLiteral({ text, at }: Token, isNegative: boolean): Literal {
  const [, digits, unsigned] = /^(0x[\da-f]+|\d+)(u?)$/i.exec(text) ?? [];
  const size = digits === undefined ? Number(text) : BigInt(digits);
  const limit = unsigned ? 2n ** 64n : 2n ** 63n + (isNegative ? 1n : 0n);
  if (typeof size === "bigint" ? size >= limit : !Number.isFinite(size))
    throw new CelSyntaxError("a number does not fit into 64 bits; use a smaller one", at);
  return { kind: "literal", value: unsigned ? new Uint(BigInt(size)) : isNegative ? -size : size, at };
}
