// Node's Buffer, which a policy can only read, and TextDecoder.
import { abort } from "./abort";
import { base64Of, latin1Base64, lenientBase64, singleByteText, utf8Text } from "./base64";
import { hexOf } from "./percent-encoding";
import { base64Bytes, encodeBase64, utf8Length } from "./primitives";

export class Bytes {
  readonly #base64: string;
  readonly #length: number;

  constructor(base64: string, length = (base64.replaceAll("=", "").length * 3) >> 2) {
    this.#base64 = base64;
    this.#length = length;
  }

  get length(): number {
    return this.#length;
  }

  get byteLength(): number {
    return this.#length;
  }

  /** The compiler also reads `buffer[index]` from this. */
  values(): number[] {
    return base64Bytes(this.#base64);
  }

  *[Symbol.iterator](): Iterator<number> {
    yield* this.values();
  }

  at(index: number): number | undefined {
    return this.values().at(index);
  }

  some(test: (byte: number, index: number) => unknown): boolean {
    return this.values().some((byte, index) => test(byte, index));
  }

  every(test: (byte: number, index: number) => unknown): boolean {
    return this.values().every((byte, index) => test(byte, index));
  }

  subarray(start?: number, end?: number): Bytes {
    return new Bytes(base64Of(this.values().slice(start, end)));
  }

  slice(start?: number, end?: number): Bytes {
    return this.subarray(start, end);
  }

  equals(other: Bytes): boolean {
    return this.#base64 === other.#base64;
  }

  toString(encoding = "utf8"): string {
    const base64 = this.#base64;
    if (encoding === "utf8" || encoding === "utf-8") return utf8Text(base64);
    if (encoding === "base64") return base64;
    if (encoding === "base64url") return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    if (encoding === "hex")
      return this.values()
        .map((byte) => hexOf(byte))
        .join("")
        .toLowerCase();
    checkEncoding(encoding);
    return singleByteText(base64, encoding === "ascii" ? 0x7f : 0xff);
  }

  toJSON(): object {
    return { type: "Buffer", data: this.values() };
  }
}

/** Only a cast lets a policy name another encoding. */
function checkEncoding(encoding: string): void {
  if (!["hex", "latin1", "binary", "ascii"].includes(encoding)) abort("this encoding is not supported");
}

function checkSingleBytes(text: string): void {
  if (/[^\0-\xff]/.test(text)) abort("this encoding is supported only for characters up to U+00FF");
}

/** Node stops at the first pair that is not hexadecimal. */
function hexBytes(text: string): number[] {
  const [digits = ""] = /^(?:[\da-f]{2})*/i.exec(text) ?? [];
  return (digits.match(/../g) ?? []).map((pair) => parseInt(pair, 16) | 0);
}

export const from = (source: string | Iterable<number> | undefined, encoding = "utf8"): Bytes => {
  if (source === undefined) throw new TypeError("Buffer.from() needs a string or a list");
  if (typeof source !== "string") return new Bytes(base64Of([...source].map((byte) => byte & 0xff)));
  if (encoding === "utf8" || encoding === "utf-8") return new Bytes(encodeBase64(source), utf8Length(source));
  if (encoding === "base64" || encoding === "base64url") return new Bytes(lenientBase64(source));
  checkEncoding(encoding);
  checkSingleBytes(source);
  return new Bytes(encoding === "hex" ? base64Of(hexBytes(source)) : latin1Base64(source));
};

/** Node estimates the length of base64 and hex from the length of the string. */
export function byteLength(source: string | Bytes | undefined, encoding = "utf8"): number {
  if (source === undefined) throw new TypeError("Buffer.byteLength() needs a string");
  if (typeof source !== "string") return source.length;
  if (encoding === "utf8" || encoding === "utf-8") return utf8Length(source);
  if (encoding !== "base64" && encoding !== "base64url") return encoding === "hex" ? source.length >> 1 : source.length;
  return ((source.length - (source.endsWith("==") ? 2 : source.endsWith("=") ? 1 : 0)) * 3) >> 2;
}

/** `new TextDecoder("utf-8", { fatal }).decode(bytes)` */
export function decode(bytes: Iterable<number>, isFatal: unknown): string {
  const base64 = base64Of([...bytes]);
  const text = utf8Text(base64);
  if (isFatal && encodeBase64(text) !== base64) throw new TypeError("The data is not valid UTF-8");
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}
