// The conversions between types, which read and print values as Go does.
import { capped, scanning } from "../cost/sizes";
import { offsetMinutesOf, parseGoDuration, parseGoTime, SECOND } from "../syntax/time";
import { BOOL, BYTES, type CelType, DOUBLE, DURATION, DYN, INT, metatypeOf, STRING, TIMESTAMP, UINT } from "../types";
import { type Duration, type Timestamp, typeNameOf, TypeValue } from "../values";
import { A, fail, func, type Overload } from "./define";
import { intOf, uintOf } from "./operators";
import { durationOf, durationText, secondsOf, timestampOf, timestampText } from "./time";

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/i;

function finiteIn(text: string): number {
  if (DECIMAL.test(text)) return Number(text);
  const [, sign, whole = "", fraction = "", exponent] = HEXADECIMAL.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * parseInt(whole + fraction, 16) * 2 ** (Number(exponent) - 4 * fraction.length);
}

export function parseDouble(text: string): number {
  if (/^nan$/i.test(text)) return NaN;
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  const value = finiteIn(text);
  return Number.isFinite(value) ? value : fail("a string is not a number");
}

/** Go's `%g` uses an exponent, of at least two digits, from 1e6 up and below 1e-4. */
export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const isPlain = Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6;
  return isPlain ? String(value) : value.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
}

export function bytesText(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString();
  return Buffer.from(text).equals(bytes) ? text : fail("bytes are not valid UTF-8");
}

function parseInteger(text: string, pattern: RegExp): bigint {
  return pattern.test(text) ? BigInt(text) : fail("a string is not an integer");
}

function parseBool(text: string): boolean {
  if (/^(1|t|T|true|True|TRUE)$/.test(text)) return true;
  return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : fail("a string is not a bool");
}

function truncated(value: number, isInRange: boolean): bigint {
  return isInRange ? BigInt(Math.trunc(value)) : fail("a double is out of the range of the integer type");
}

function parseDuration(text: string): Duration {
  return durationOf(
    parseGoDuration(text) ?? fail('the text is no duration; write one such as "1h30m", with no unit above hours'),
  );
}

function parseTimestamp(text: string): Timestamp {
  const nanos = parseGoTime(text) ?? fail('the text is no timestamp; write one such as "2030-01-31T00:00:00Z"');
  return timestampOf(nanos, offsetMinutesOf(text));
}

export function conversions(): Overload[] {
  const unchanged = Object.entries<CelType>({
    bool: BOOL,
    bytes: BYTES,
    double: DOUBLE,
    duration: DURATION,
    int: INT,
    string: STRING,
    timestamp: TIMESTAMP,
    uint: UINT,
  });
  const encoding = scanning(({ min, max }) => ({ min, max: capped(max * 4) }));
  const decoding = scanning(({ min, max }) => ({ min: Math.floor(min / 4), max }));
  return [
    ...unchanged.map(([name, type]) => func(name, [type], type, (value) => value)),
    func("type", [A], metatypeOf(A), (value) => new TypeValue(typeNameOf(value))),
    func("dyn", [A], DYN, (value) => value),
    func("bool", [STRING], BOOL, parseBool),
    func("bytes", [STRING], BYTES, (text) => Buffer.from(text), encoding),
    func("double", [INT], DOUBLE, Number),
    func("double", [STRING], DOUBLE, parseDouble),
    func("double", [UINT], DOUBLE, ({ value }) => Number(value)),
    // The server declares this one, but does not implement it.
    func("duration", [INT], DURATION, () => fail('an int is no duration; write a string such as "90s"')),
    func("duration", [STRING], DURATION, parseDuration),
    func("int", [DOUBLE], INT, (value) => truncated(value, Math.abs(value) < 2 ** 63)),
    func("int", [DURATION], INT, ({ nanos }) => nanos),
    func("int", [STRING], INT, (text) => intOf(parseInteger(text, /^[+-]?0*\d{1,19}$/))),
    func("int", [TIMESTAMP], INT, secondsOf),
    func("int", [UINT], INT, ({ value }) => intOf(value)),
    func("string", [BOOL], STRING, String),
    func("string", [BYTES], STRING, bytesText, decoding),
    func("string", [DOUBLE], STRING, doubleText),
    func("string", [DURATION], STRING, durationText),
    func("string", [INT], STRING, String),
    func("string", [TIMESTAMP], STRING, timestampText),
    func("string", [UINT], STRING, ({ value }) => String(value)),
    func("timestamp", [INT], TIMESTAMP, (seconds) => timestampOf(seconds * SECOND)),
    func("timestamp", [STRING], TIMESTAMP, parseTimestamp),
    func("uint", [DOUBLE], UINT, (value) => uintOf(truncated(value, value >= 0 && value < 2 ** 64))),
    func("uint", [INT], UINT, uintOf),
    func("uint", [STRING], UINT, (text) => uintOf(parseInteger(text, /^0*\d{1,20}$/))),
  ];
}
