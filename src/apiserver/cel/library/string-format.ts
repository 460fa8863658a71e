// `"%s".format([…])`, in the first version of CEL's specification for it, which is the one that Kubernetes has.
import { compareCodePoints } from "../../../support/json";
import { numberIn } from "../comparison";
import { countCharacters, countSteps, doubt } from "../doubt";
import {
  BOOL,
  BYTES,
  type CelType,
  DOUBLE,
  DYN,
  INT,
  listOf,
  mapOf,
  metatypeOf,
  NULL,
  ORDERED,
  shortTypeName,
  STRING,
  UINT,
} from "../types";
import { CelMap, Duration, isList, type List, Timestamp, typeNameOf, TypeValue, type Value } from "../values";
import { bytesText, doubleText, parseDouble } from "./conversions";
import { fail } from "./define";
import { durationText, timestampText } from "./time";

export interface Clause {
  readonly verb: string;
  readonly precision: number;
  readonly accepted: readonly CelType[];
}

const DEFAULT_PRECISION = 6;
/** JavaScript prints no more digits than this. */
const MAX_DIGITS = 100;

const ACCEPTED: ReadonlyMap<string, readonly CelType[]> = new Map<string, readonly CelType[]>([
  ["s", [...ORDERED, NULL, listOf(DYN), mapOf(DYN, DYN), metatypeOf(DYN)]],
  ["d", [INT, UINT]],
  ["o", [INT, UINT]],
  ["b", [INT, UINT, BOOL]],
  ["x", [INT, UINT, STRING, BYTES]],
  ["X", [INT, UINT, STRING, BYTES]],
  ["f", [DOUBLE, STRING]],
  ["e", [DOUBLE, STRING]],
]);

/** The literal parts and the clauses of a format string, or what is wrong with it. */
export function clausesOf(template: string): (string | Clause)[] | string {
  const parts: (string | Clause)[] = [];
  for (const [whole, digits, verb] of template.matchAll(/[^%]+|%%|%(?:\.(\d+))?(.?)/gsu)) {
    const accepted = ACCEPTED.get(verb ?? "");
    if (verb === undefined) parts.push(whole === "%%" ? "%" : whole);
    else if (accepted) parts.push({ verb, precision: Number(digits ?? DEFAULT_PRECISION), accepted });
    else return `${JSON.stringify(whole)} is no clause of a format string; use %s, %d or %f, and %% for a percent sign`;
  }
  return parts;
}

export function formatted(template: string, values: List): string {
  const parts = clausesOf(template);
  if (typeof parts === "string") return fail(parts);
  let next = 0;
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    const value = values[next++];
    return value === undefined ? fail("a format string has too few values") : clauseText(part, value);
  });
  countCharacters(texts.reduce((sum, text) => sum + text.length, 0));
  return texts.join("");
}

function cannotFormat(verb: string, value: Value): never {
  return fail(`%${verb} cannot format ${shortTypeName(typeNameOf(value))}`);
}

function clauseText({ verb, precision, accepted }: Clause, value: Value): string {
  if (!accepted.some(({ name }) => name === typeNameOf(value))) return cannotFormat(verb, value);
  if (verb === "s") return plainText(value);
  if (verb === "f" || verb === "e") {
    const number = typeof value === "string" && /^(NaN|-?Infinity)$/.test(value) ? parseDouble(value) : value;
    if (typeof number !== "number") return cannotFormat(verb, value);
    return verb === "f" ? localFixed(number, precision) : localScientific(number, precision);
  }
  const digits =
    typeof value === "string" || value instanceof Uint8Array
      ? Buffer.from(value).toString("hex")
      : (numberIn(value) ?? Number(value)).toString({ b: 2, o: 8, d: 10 }[verb] ?? 16);
  return verb === "X" ? digits.toUpperCase() : digits;
}

function plainText(value: Value): string {
  if (typeof value === "number") return doubleText(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Uint8Array) return bytesText(value);
  if (value instanceof Duration) return durationText(value);
  if (value instanceof Timestamp) return timestampText(value);
  if (value instanceof TypeValue) return value.name;
  if (isList(value)) return `[${value.map(memberText).join(", ")}]`;
  if (!(value instanceof CelMap)) return String(numberIn(value) ?? cannotFormat("s", value));
  const entries = value.keys().map((key) => [keyText(key), memberText(value.get(key) ?? null)] as const);
  return `{${entries
    .sort(([a], [b]) => compareCodePoints(a, b))
    .map((entry) => entry.join(":"))
    .join(", ")}}`;
}

function keyText(key: Value): string {
  return /^(string|bool|u?int)$/.test(typeNameOf(key)) ? memberText(key) : cannotFormat("s", key);
}

/** Inside a list or a map, a value is printed as CEL would write it. */
function memberText(value: Value): string {
  countSteps(10);
  if (typeof value === "number")
    return Number.isFinite(value) ? fixed(value, DEFAULT_PRECISION) : `"${doubleText(value)}"`;
  const text = plainText(value);
  countCharacters(text.length);
  if (value instanceof Duration || value instanceof Timestamp) return `${shortTypeName(value.typeName)}("${text}")`;
  if (typeof value !== "string" && !(value instanceof Uint8Array)) return text;
  return (typeof value === "string" ? "" : "b") + quoted(text, /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu);
}

/** Puts the text in double quotes, and escapes the characters that match as Go does. */
export function quoted(text: string, escaped: RegExp): string {
  const escape = (character: string): string => {
    const code = character.codePointAt(0) ?? 0;
    const short = /["\\]/.test(character) ? character : "abtnvfr"[code - 7];
    const [prefix, width] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
    return `\\${short ?? prefix + code.toString(16).padStart(width, "0")}`;
  };
  return `"${text.replace(escaped, escape)}"`;
}

/** Rounds a tie to the even digit, where `toFixed` rounds it up. */
function fixed(value: number, precision: number): string {
  if (precision >= MAX_DIGITS) doubt("it formats a number with very many digits");
  const [size, digits] = [Math.abs(value), Math.min(precision, MAX_DIGITS)];
  const exact = size < 1e21 ? size.toFixed(MAX_DIGITS) : `${BigInt(size)}.${"0".repeat(MAX_DIGITS)}`;
  const end = exact.indexOf(".") + 1 + digits;
  const kept = exact.slice(0, end).replace(/\.$/, "");
  const isKept = size >= 1e21 || (/^50*$/.test(exact.slice(end)) && /[02468]$/.test(kept));
  return (value < 0 || Object.is(value, -0) ? "-" : "") + (isKept ? kept : size.toFixed(digits));
}

function localNonFinite(value: number): string {
  return Number.isNaN(value) ? "NaN" : value > 0 ? "∞" : "-∞";
}

/** The server prints for the locale en_US, which groups thousands. */
function localFixed(value: number, precision: number): string {
  if (!Number.isFinite(value)) return localNonFinite(value);
  return fixed(value, precision).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** The server takes the precision for the width. */
function localScientific(value: number, width: number): string {
  countCharacters(width);
  if (!Number.isFinite(value)) return localNonFinite(value).padStart(width);
  const [mantissa = "", exponent = ""] = value.toExponential(DEFAULT_PRECISION).split("e");
  const raised = exponent
    .slice(1)
    .padStart(2, "0")
    .replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${mantissa}×10${exponent.startsWith("-") ? "⁻" : ""}${raised}`.padStart(width);
}
