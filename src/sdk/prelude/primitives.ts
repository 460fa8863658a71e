// The compiler replaces a call of each of these with a primitive of the IR.

/** The code point of a string of one character. */
export function codePointOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

/** U+FFFD for a surrogate, or for a number that is no code point. */
export function characterOf(codePoint: number): string {
  const isValid = codePoint >= 0 && codePoint <= 0x10ffff && codePoint >> 11 !== 0xd800 >> 11;
  return String.fromCodePoint(isValid ? codePoint : 0xfffd);
}

export function utf8Length(text: string): number {
  return Buffer.byteLength(text);
}

/** The UTF-8 of a string, as padded base64. */
export function encodeBase64(text: string): string {
  return Buffer.from(text).toString("base64");
}

/** The argument must be padded base64 of valid UTF-8. */
export function decodeBase64(base64: string): string {
  return Buffer.from(base64, "base64").toString();
}

/** The argument must be padded base64. */
export function base64Bytes(base64: string): number[] {
  return [...Buffer.from(base64, "base64")];
}

/** `===` for a value and one that encloses it. Those have equal contents only in a cycle, so no identity is needed. */
export function isEnclosing(outer: unknown, inner: unknown): boolean {
  return outer === inner;
}
