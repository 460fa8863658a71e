// Percent-encoding. It is also the form in which the prelude decodes UTF-8, because a pattern can then validate that.
import { base64Bytes, characterOf, encodeBase64 } from "./primitives";

const TAIL = "%[89ab][0-9a-f]";
const START_OF_THREE = `%e0%[ab][0-9a-f]|%ed%[89][0-9a-f]|%e[1-9abcef]${TAIL}`;
const START_OF_FOUR = `%f0%[9ab][0-9a-f]|%f4%8[0-9a-f]|%f[1-3]${TAIL}`;

/** The UTF-8 of one character. */
const CHARACTER = `%[0-7][0-9a-f]|(?:%c[2-9a-f]|%d[0-9a-f]|${START_OF_THREE}|(?:${START_OF_FOUR})${TAIL})${TAIL}`;

/** The bytes that a decoder replaces with one U+FFFD, where no character starts. */
const MALFORMED = `${START_OF_THREE}|(?:${START_OF_FOUR})(?:${TAIL})?|%[0-9a-f]{2}`;

const RESERVED = "#$&+,/:;=?@";
const UNSAFE = ' "%<>[\\]^`{|}';

export function hexOf(byte: number): string {
  const digits = "0123456789ABCDEF";
  return digits.charAt(byte >> 4) + digits.charAt(byte % 16);
}

export function escapesOf(bytes: readonly number[]): string {
  return bytes.map((byte) => `%${hexOf(byte)}`).join("");
}

/** Escapes the characters of `special`, and all that are not printable ASCII. */
export function percentEncode(text: string, special: string): string {
  if (/^[\w.-]*$/.test(text)) return text;
  const parts = (text.match(/[\w.-]+|[^\w.-]/gu) ?? []).map((part) =>
    part < " " || part > "~" || special.includes(part) ? escapesOf(base64Bytes(encodeBase64(part))) : part,
  );
  return parts.join("");
}

function unescaped(escapes: string): string {
  if (!new RegExp(`^(?:${CHARACTER})$`, "i").test(escapes)) return "\ufffd";
  const bytes = escapes.slice(1).split("%");
  const bits = bytes.map((byte, at) => {
    const mask = at > 0 ? 0x3f : bytes.length === 1 ? 0x7f : 0x7f >> bytes.length;
    return (parseInt(byte, 16) & mask) << (6 * (bytes.length - 1 - at));
  });
  return characterOf(bits.reduce((sum, part) => sum + part, 0));
}

/** Decodes each escape that does not stand for a character of `kept`. Malformed UTF-8 becomes U+FFFD. */
export function percentDecode(text: string, kept: string): string {
  if (!text.includes("%")) return text;
  const parts = (text.match(new RegExp(`${CHARACTER}|${MALFORMED}|%|[^%]+`, "gi")) ?? []).map((part) => {
    if (!part.startsWith("%") || part === "%") return part;
    const character = unescaped(part);
    return kept.includes(character) ? part : character;
  });
  return parts.join("");
}

export function isWellEscaped(text: string): boolean {
  return new RegExp(`^(?:[^%]|${CHARACTER})*$`, "i").test(text);
}

export function encodeURI(text: string): string {
  return percentEncode(text, UNSAFE);
}

export function encodeURIComponent(text: string): string {
  return percentEncode(text, UNSAFE + RESERVED);
}

export function decodeURI(text: string): string {
  if (!isWellEscaped(text)) throw new URIError("URI malformed");
  return percentDecode(text, RESERVED);
}

export function decodeURIComponent(text: string): string {
  if (!isWellEscaped(text)) throw new URIError("URI malformed");
  return percentDecode(text, "");
}
