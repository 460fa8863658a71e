import { abort } from "./abort";
import { checkedRadix, withCommas } from "./numbers";

/** The largest exponent, shift count or width, and the longest text. Rego would take too long beyond it. */
export const MAX_BIGINT_SIZE = 4096;

// The compiler implements these four with primitives.

export function bigIntFromDigits(digits: string, radix: number): bigint {
  return Array.from(digits).reduce((high, digit) => high * BigInt(radix) + BigInt(parseInt(digit, 36) || 0), 0n);
}

function bigIntFromNumber(whole: number): bigint {
  return BigInt(whole);
}

function bigIntToDigits(value: unknown, radix: number): string {
  return (value as bigint).toString(radix);
}

function bigIntToNumber(value: unknown): number {
  return Number(value);
}

/** The methods of a BigInt. The compiler creates the instances, and implements their operators. */
export class BigIntMethods {
  [Symbol.toPrimitive](hint: string): number | string {
    return hint === "number" ? bigIntToNumber(this) : bigIntToDigits(this, 10);
  }

  valueOf(): this {
    return this;
  }

  toString(radix?: number): string {
    return bigIntToDigits(this, checkedRadix(radix));
  }

  toLocaleString(): string {
    const text = bigIntToDigits(this, 10);
    return text.startsWith("-") ? `-${withCommas(text.slice(1))}` : withCommas(text);
  }

  toJSON(): never {
    throw new TypeError("Do not know how to serialize a BigInt");
  }
}

function parse(given: string): bigint {
  if (given.length > MAX_BIGINT_SIZE) return abort("this text is too long for a BigInt");
  const text = given.trim().toLowerCase();
  if (!/^([+-]?\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)?$/.test(text)) throw new SyntaxError("Cannot convert to a BigInt");
  const radix = text.startsWith("0x") ? 16 : text.startsWith("0o") ? 8 : text.startsWith("0b") ? 2 : 10;
  const size = bigIntFromDigits(text.replace(/^([+-]|0[xob])/, ""), radix);
  return text.startsWith("-") ? -size : size;
}

/** `BigInt(value)` */
export function toBigInt(value: unknown): bigint {
  if (typeof value === "bigint") return value;
  if (typeof value === "string") return parse(value);
  if (typeof value === "boolean") return value ? 1n : 0n;
  if (typeof value !== "number") throw new TypeError("Cannot convert to a BigInt");
  if (!Number.isInteger(value)) throw new RangeError("only an integer can be converted to a BigInt");
  return bigIntFromNumber(value);
}

/** `BigInt.asUintN(bits, value)` */
export function asUintN(bits: number, value: bigint): bigint {
  if (!Number.isInteger(bits) || bits < 0 || bits > MAX_BIGINT_SIZE) return abort("this width is out of range");
  return value & ((1n << BigInt(bits)) - 1n);
}

/** `BigInt.asIntN(bits, value)` */
export function asIntN(bits: number, value: bigint): bigint {
  const unsigned = asUintN(bits, value);
  const half = (1n << BigInt(bits)) >> 1n;
  return (unsigned ^ half) - half;
}
