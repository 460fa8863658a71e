// Bytes are held as canonical base64, which the targets convert natively if the bytes are text.
/* eslint-disable @typescript-eslint/only-throw-error -- the prelude declares its own Error class */
import { abort } from "./abort";
import { InvalidCharacterError } from "./errors";
import { escapesOf, percentDecode } from "./percent-encoding";
import { base64Bytes, characterOf, codePointOf, decodeBase64, encodeBase64 } from "./primitives";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Four digits that stand for ASCII: the top bit of each byte is in one of the first three. */
const ASCII_GROUP = "[A-Za-f][A-HQ-Xg-nw-z0-3][ABEFIJMNQRUVYZcdghklopstwx014589=].";
const OTHER_GROUP = "[g-z0-9+/]...|.[I-PYZa-fo-v4-9+/]..|..[CDGHKLOPSTWXabefijmnqruvyz2367+/].";

/** Clears the bits that belong to no byte, and adds the padding. */
function canonical(digits: string): string {
  const extra = digits.length % 4;
  if (extra === 0) return digits;
  if (extra === 1) return digits.slice(0, -1);
  const last = DIGITS.indexOf(digits.slice(-1));
  return digits.slice(0, -1) + (extra === 2 ? `${DIGITS.charAt(last & 48)}==` : `${DIGITS.charAt(last & 60)}=`);
}

/** Node takes both alphabets, and skips any other character. Its versions differ about what follows the padding. */
export function lenientBase64(text: string): string {
  if (/[^\0-\x7f]|=[^=\w+/-]*[\w+/-]/.test(text)) abort("base64 must be ASCII, and must end at its padding");
  return canonical((text.match(/[\w+/-]+/g) ?? []).join("").replaceAll("-", "+").replaceAll("_", "/"));
}

export function base64Of(bytes: readonly number[]): string {
  const groups = bytes.map((first, at) => {
    if (at % 3 !== 0) return "";
    const bits = first * 65536 + (bytes[at + 1] ?? 0) * 256 + (bytes[at + 2] ?? 0);
    const digits = [18, 12, 6, 0].map((shift, place) =>
      at + place > bytes.length ? "=" : DIGITS.charAt((bits >> shift) % 64),
    );
    return digits.join("");
  });
  return groups.join("");
}

export function latin1Base64(text: string): string {
  if (/^[\0-\x7f]*$/.test(text)) return encodeBase64(text);
  return base64Of(Array.from(text, (character) => codePointOf(character)));
}

/** Decodes ASCII natively, and the rest with `decode`. All the bytes of a character are in one run of other groups. */
function textOf(base64: string, decode: (bytes: number[]) => string): string {
  const runs = base64.match(new RegExp(`(?:${ASCII_GROUP})+|(?:${OTHER_GROUP})+`, "g")) ?? [];
  return runs
    .map((run) => (new RegExp(`^${ASCII_GROUP}`).test(run) ? decodeBase64(run) : decode(base64Bytes(run))))
    .join("");
}

export function utf8Text(base64: string): string {
  return textOf(base64, (bytes) => percentDecode(escapesOf(bytes), ""));
}

/** One character for each byte, of which only the bits in `mask` count. */
export function singleByteText(base64: string, mask: number): string {
  return textOf(base64, (bytes) => bytes.map((byte) => characterOf(byte & mask)).join(""));
}

export function atob(encoded: string): string {
  const text = (encoded.match(/[^\t\n\f\r ]+/g) ?? []).join("");
  if (!/^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}(?:==)?|[A-Za-z\d+/]{3}=?)?$/.test(text))
    throw new InvalidCharacterError("Invalid character");
  return singleByteText(canonical(text.replaceAll("=", "")), 0xff);
}

export function btoa(text: string): string {
  if (/[^\0-\xff]/.test(text)) throw new InvalidCharacterError("Invalid character");
  return latin1Base64(text);
}
