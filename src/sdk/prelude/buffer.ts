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

  /** The compiler also reads `buffer[index]` from this, and calls methods such as `some` on it. */
  values(): number[] {
    return base64Bytes(this.#base64);
  }

  *[Symbol.iterator](): Iterator<number> {
    yield* this.values();
  }

  map(change: (byte: number, index: number) => number): Bytes {
    return from(this.values().map((byte, index) => change(byte, index)));
  }

  filter(test: (byte: number, index: number) => unknown): Bytes {
    return from(this.values().filter((byte, index) => test(byte, index)));
  }

  indexOf(sought: string | number | Iterable<number>, start = 0): number {
    const needle = from(typeof sought === "number" ? [sought] : sought).toString("latin1");
    return this.toString("latin1").indexOf(needle, start < 0 ? this.#length + start : start);
  }

  includes(sought: string | number | Iterable<number>, start = 0): boolean {
    return this.indexOf(sought, start) !== -1;
  }

  readUIntBE(offset: number, count: number): number {
    return unsigned(this.#take(offset, count));
  }

  readUIntLE(offset: number, count: number): number {
    return unsigned(this.#take(offset, count).toReversed());
  }

  readIntBE(offset: number, count: number): number {
    return signed(this.#take(offset, count));
  }

  readIntLE(offset: number, count: number): number {
    return signed(this.#take(offset, count).toReversed());
  }

  readUInt8(offset = 0): number {
    return this.readUIntBE(offset, 1);
  }

  readUInt16BE(offset = 0): number {
    return this.readUIntBE(offset, 2);
  }

  readUInt16LE(offset = 0): number {
    return this.readUIntLE(offset, 2);
  }

  readUInt32BE(offset = 0): number {
    return this.readUIntBE(offset, 4);
  }

  readUInt32LE(offset = 0): number {
    return this.readUIntLE(offset, 4);
  }

  readInt8(offset = 0): number {
    return this.readIntBE(offset, 1);
  }

  readInt16BE(offset = 0): number {
    return this.readIntBE(offset, 2);
  }

  readInt16LE(offset = 0): number {
    return this.readIntLE(offset, 2);
  }

  readInt32BE(offset = 0): number {
    return this.readIntBE(offset, 4);
  }

  readInt32LE(offset = 0): number {
    return this.readIntLE(offset, 4);
  }

  readBigUInt64BE(offset = 0): bigint {
    return joined(this.readUInt32BE(offset), this.readUInt32BE(offset + 4));
  }

  readBigUInt64LE(offset = 0): bigint {
    return joined(this.readUInt32LE(offset + 4), this.readUInt32LE(offset));
  }

  readBigInt64BE(offset = 0): bigint {
    return joined(this.readInt32BE(offset), this.readUInt32BE(offset + 4));
  }

  readBigInt64LE(offset = 0): bigint {
    return joined(this.readInt32LE(offset + 4), this.readUInt32LE(offset));
  }

  #take(offset: unknown, count: unknown): number[] {
    if (typeof offset !== "number" || typeof count !== "number") throw new TypeError("an offset must be a number");
    if (!Number.isInteger(count) || count < 1 || count > 6) throw new RangeError("an integer has 1 to 6 bytes");
    if (!Number.isInteger(offset) || offset < 0 || offset + count > this.#length)
      throw new RangeError("the offset is outside the Buffer");
    return this.values().slice(offset, offset + count);
  }

  subarray(start?: number, end?: number): Bytes {
    return new Bytes(base64Of(this.values().slice(start, end)));
  }

  slice(start?: number, end?: number): Bytes {
    return this.subarray(start, end);
  }

  equals(other: Iterable<number>): boolean {
    return this.#base64 === (other instanceof Bytes ? other : from(other)).#base64;
  }

  toString(encoding = "utf8", start = 0, end?: number): string {
    const isWhole = start === 0 && end === undefined;
    const base64 = isWhole
      ? this.#base64
      : base64Of(this.values().slice(Math.max(0, start), Math.max(0, end ?? Infinity)));
    if (encoding === "utf8" || encoding === "utf-8") return utf8Text(base64);
    if (encoding === "base64") return base64;
    if (encoding === "base64url") return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    if (encoding === "hex")
      return base64Bytes(base64)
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

function unsigned(bytes: readonly number[]): number {
  return bytes.reduce((value, byte) => value * 256 + byte, 0);
}

function signed(bytes: readonly number[]): number {
  return unsigned(bytes.map((byte, index) => (index === 0 && byte > 127 ? byte - 256 : byte)));
}

function joined(high: number, low: number): bigint {
  return BigInt(high) * 4294967296n + BigInt(low);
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

export function concat(parts: readonly Iterable<number>[]): Bytes {
  return from(parts.flatMap((part) => [...part]));
}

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
