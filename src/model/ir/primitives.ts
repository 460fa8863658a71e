import { binaryExponent } from "../../sdk/prelude/logarithms";
import { BIGINT_PRIMITIVES, withRadix } from "./bigints";
import * as encodings from "../../sdk/prelude/primitives";
import { type Constant, inPropertyOrder } from "./constants";
import { type Expr, numberLiteralOf, operand } from "./expr";
import {
  arrayOf,
  BOOLEAN,
  canBe,
  canBeFraction,
  elementOf,
  INTEGER,
  isOnly,
  itemOf,
  NEVER,
  optional,
  PARSED_JSON,
  plain,
  recordOf,
  STRING,
  type Type,
  union,
  UNKNOWN_INPUT,
  without,
} from "./types";

/** An operation that every back end implements. The front end guarantees the types of its arguments. */
interface Definition {
  readonly type: Type | ((args: readonly Expr[]) => Type);
  /** Computes the result for constant arguments. Constant folding uses it. */
  readonly evaluate?: (...args: never[]) => Constant;
}

type List = readonly Constant[];
type Log = readonly (readonly [Constant, Constant])[];

/** The targets compare a composite value, such as a pointer, by its contents. */
const keyOf = (value: Constant): unknown =>
  typeof value === "string" || (typeof value === "object" && value !== null) ? JSON.stringify(value) : value;

const byKey = (log: Log): Map<unknown, Constant> => new Map(log.map(([key, value]) => [keyOf(key), value]));

const ANY_QUOTIENT = plain("integer", "quotient", "nan", "infinity");
const PARSED_NUMBER = plain("integer", "decimal", "nan", "infinity");

const typeAt = (args: readonly Expr[], index: number): Type => operand(args, index).type;
const first = (args: readonly Expr[]): Type => typeAt(args, 0);
const sameElements = (args: readonly Expr[]): Type => arrayOf(union(...args.map(({ type }) => elementOf(type))));
const logValues = (args: readonly Expr[]): Type => itemOf(elementOf(first(args)), 1);

/** The numeric type that results from adding or multiplying operands of these types. */
function arithmetic(...operands: readonly Type[]): Type {
  const all = union(...operands);
  const fractional = canBeFraction(all) ? plain("decimal") : NEVER;
  const special = canBe(all, "infinity") ? plain("infinity", "nan") : canBe(all, "nan") ? plain("nan") : NEVER;
  return union(INTEGER, fractional, special);
}

const ofOperands = (args: readonly Expr[]): Type => arithmetic(...args.map(({ type }) => type));
const rounded = (args: readonly Expr[]): Type => union(INTEGER, without(first(args), "decimal", "quotient"));

function isSafeDivisor(divisor: Expr): boolean {
  return isOnly(divisor.type, "integer", "decimal") && (numberLiteralOf(divisor) ?? 0) !== 0;
}

function extreme(args: readonly Expr[]): Type {
  const list = first(args);
  return union(
    elementOf(list),
    canBe(itemOf(list, 0), "undefined") && !hasLiteralPart(args) ? plain("infinity") : NEVER,
  );
}

/** Whether the only argument is a concatenation that includes a list literal, and therefore is not empty. */
function hasLiteralPart([list]: readonly Expr[]): boolean {
  return list?.kind === "call" && list.primitive === "concat" && list.args.some((part) => part.kind === "list");
}

function power(args: readonly Expr[]): Type {
  return (numberLiteralOf(operand(args, 1)) ?? -1) >= 0
    ? arithmetic(first(args))
    : union(ofOperands(args), ANY_QUOTIENT);
}

function divided(args: readonly Expr[]): Type {
  return union(ofOperands(args), isSafeDivisor(operand(args, 1)) ? plain("quotient") : ANY_QUOTIENT);
}

function table<Name extends string>(definitions: Record<Name, Definition>): Readonly<Record<Name, Definition>> {
  return definitions;
}

export const PRIMITIVES = table({
  // Numbers
  add: { type: ofOperands, evaluate: (a: number, b: number) => a + b },
  subtract: { type: ofOperands, evaluate: (a: number, b: number) => a - b },
  multiply: { type: ofOperands, evaluate: (a: number, b: number) => a * b },
  divide: { type: divided, evaluate: (a: number, b: number) => a / b },
  remainder: {
    type: (args) => union(ofOperands(args), isSafeDivisor(operand(args, 1)) ? NEVER : plain("nan")),
    evaluate: (a: number, b: number) => a % b,
  },
  /** The exponent is an integer. */
  power: { type: power, evaluate: (a: number, b: number) => a ** b },
  /** An integer raised to a non-negative exponent. */
  wholePower: { type: INTEGER, evaluate: (a: number, b: number) => a ** b },
  floor: { type: rounded, evaluate: Math.floor },
  ceil: { type: rounded, evaluate: Math.ceil },
  round: { type: rounded, evaluate: Math.round },
  trunc: { type: rounded, evaluate: Math.trunc },
  abs: { type: first, evaluate: Math.abs },
  /** Converts a number to an index: truncates it, maps NaN to 0, and clamps infinities to the safe integers. */
  toIndex: { type: INTEGER },
  /** Rounds a quotient to a decimal, of which each number has only one. */
  toDouble: {
    type: (args) => union(without(first(args), "quotient"), plain("decimal")),
    evaluate: (value: number) => value,
  },
  /** Adds in the order of the list. */
  sum: {
    type: (args) => arithmetic(elementOf(first(args))),
    evaluate: (all: number[]) => all.reduce((a, b) => a + b, 0),
  },
  product: { type: INTEGER },
  min: { type: extreme, evaluate: (all: number[]) => Math.min(...all) },
  max: { type: extreme, evaluate: (all: number[]) => Math.max(...all) },
  bitAnd: { type: INTEGER, evaluate: (a: number, b: number) => a & b },
  bitOr: { type: INTEGER, evaluate: (a: number, b: number) => a | b },
  bitXor: { type: INTEGER, evaluate: (a: number, b: number) => a ^ b },
  shiftLeft: { type: INTEGER, evaluate: (a: number, b: number) => a << b },
  shiftRight: { type: INTEGER, evaluate: (a: number, b: number) => a >> b },
  shiftRightUnsigned: { type: INTEGER, evaluate: (a: number, b: number) => a >>> b },
  /** These two compare two numbers or two strings. */
  less: { type: BOOLEAN, evaluate: (a: number, b: number) => a < b },
  lessOrEqual: { type: BOOLEAN, evaluate: (a: number, b: number) => a <= b },
  /** `equals` for when a quotient may be compared with a decimal or with another quotient, and for BigInts. */
  sameNumber: { type: BOOLEAN },
  parseNumber: { type: PARSED_NUMBER, evaluate: (text: string) => Number(text) },
  /** `parseNumber` for decimal digits with an optional minus sign, whose value is known to be below 10^15. */
  parseDigits: { type: INTEGER, evaluate: (text: string) => Number(text) },
  parseFloat: { type: PARSED_NUMBER, evaluate: parseFloat },
  parseInt: { type: plain("integer", "nan"), evaluate: parseInt },
  toFixed: { type: STRING, evaluate: (value: number, digits: number) => value.toFixed(digits) },
  /** Takes a finite number other than zero. */
  toPrecision: { type: STRING, evaluate: (value: number, digits: number) => value.toPrecision(digits) },
  /** Prints a safe integer in a radix from 2 to 36. */
  withRadix: { type: STRING, evaluate: withRadix },
  squareRoot: { type: PARSED_NUMBER, evaluate: Math.sqrt },
  /** The exponent of the highest bit of a finite number other than zero. */
  binaryExponent: { type: INTEGER, evaluate: binaryExponent },
  /** The integers from 0 up to, but not including, its argument. */
  range: { type: arrayOf(INTEGER) },
  ...BIGINT_PRIMITIVES,

  // Strings. Positions count UTF-16 code units.
  /** String(value) of a scalar. */
  text: { type: STRING, evaluate: String },
  /** String(value) of any JSON value. */
  textOfJson: { type: STRING },
  joinTexts: { type: STRING, evaluate: (...parts: string[]) => parts.join("") },
  join: { type: STRING, evaluate: (parts: string[], separator: string) => parts.join(separator) },
  quote: { type: STRING, evaluate: (text: string) => JSON.stringify(text) },
  textLength: { type: INTEGER, evaluate: (text: string) => text.length },
  startsWith: { type: BOOLEAN, evaluate: (text: string, part: string) => text.startsWith(part) },
  endsWith: { type: BOOLEAN, evaluate: (text: string, part: string) => text.endsWith(part) },
  contains: { type: BOOLEAN, evaluate: (text: string, part: string) => text.includes(part) },
  textIndex: { type: INTEGER, evaluate: (text: string, part: string) => text.indexOf(part) },
  lastTextIndex: { type: INTEGER, evaluate: (text: string, part: string) => text.lastIndexOf(part) },
  textSlice: { type: STRING, evaluate: (text: string, from: number, to?: number) => text.slice(from, to) },
  split: { type: arrayOf(STRING), evaluate: (text: string, separator: string) => text.split(separator) },
  codePoints: { type: arrayOf(STRING), evaluate: (text: string) => Array.from(text) },
  lower: { type: STRING, evaluate: (text: string) => text.toLowerCase() },
  upper: { type: STRING, evaluate: (text: string) => text.toUpperCase() },
  trim: { type: STRING, evaluate: (text: string) => text.trim() },
  trimStart: { type: STRING, evaluate: (text: string) => text.trimStart() },
  trimEnd: { type: STRING, evaluate: (text: string) => text.trimEnd() },
  /** The second argument, repeated and truncated to the length that the first argument gives. */
  padding: { type: STRING, evaluate: (length: number, fill: string) => "".padEnd(length, fill) },
  replaceFirst: { type: STRING, evaluate: (text: string, old: string, now: string) => text.replace(old, now) },
  replaceAll: { type: STRING, evaluate: (text: string, old: string, now: string) => text.replaceAll(old, now) },
  /** Expands a replacement template: each `$` token that is a key of the second argument becomes its value. */
  expand: { type: STRING },
  localeCompare: { type: INTEGER },
  /** The code point of a string of one character. */
  codePointOf: { type: INTEGER, evaluate: encodings.codePointOf },
  characterOf: { type: STRING, evaluate: encodings.characterOf },
  utf8Length: { type: INTEGER, evaluate: encodings.utf8Length },
  /** These three convert between a string, the padded base64 of its UTF-8, and bytes. */
  encodeBase64: { type: STRING, evaluate: encodings.encodeBase64 },
  decodeBase64: { type: STRING, evaluate: encodings.decodeBase64 },
  base64Bytes: { type: arrayOf(INTEGER), evaluate: encodings.base64Bytes },
  /** The first argument of these three is an RE2 pattern. */
  matches: { type: BOOLEAN },
  isPattern: { type: BOOLEAN },
  /** Up to the given number of matches (-1 for all), each as [match, ...groups]. An unmatched group is "". */
  submatches: { type: arrayOf(arrayOf(STRING)) },
  /** Translates a JavaScript pattern and its flags to RE2's syntax with lookaround and backreferences, if it is valid. */
  translatePattern: { type: optional(STRING) },
  /** Whether RE2 can run a translated pattern. */
  isRegular: { type: BOOLEAN },
  /**
   * Takes a translated pattern, a string, a position, a limit and whether it is sticky. Returns JavaScript's matches,
   * each as [before + match, before, match, ...groups], where `before` is the string that was skipped.
   */
  backtrack: { type: arrayOf(arrayOf(optional(STRING))) },
  isJson: { type: BOOLEAN },
  parseJson: { type: PARSED_JSON },

  // Arrays
  length: { type: INTEGER, evaluate: (list: List) => list.length },
  concat: { type: sameElements },
  /** Evaluates to undefined if the index is out of bounds. */
  item: { type: (args) => optional(elementOf(first(args))) },
  /** As `item`, but a negative index counts from the end. */
  at: { type: (args) => optional(elementOf(first(args))) },
  slice: {
    type: (args) => arrayOf(elementOf(first(args))),
    evaluate: (list: List, from: number, to?: number) => list.slice(from, to),
  },
  /** The list with another item at an index, which may be its length. */
  withItem: {
    type: (args) => arrayOf(union(elementOf(first(args)), typeAt(args, 2))),
    evaluate: (list: List, index: number, item: Constant) => list.toSpliced(index, 1, item),
  },
  includes: { type: BOOLEAN, evaluate: (list: List, item: Constant) => list.map(keyOf).includes(keyOf(item)) },
  reverse: { type: sameElements, evaluate: (list: List) => list.toReversed() },
  distinct: { type: sameElements, evaluate: (list: List) => [...byKey(list.map((item) => [item, item])).values()] },
  /** Sorts strings or integers. */
  sort: { type: sameElements },
  /** Takes [key, value] pairs and returns the values, stably sorted by key. A key may be a list literal of keys. */
  sortByKey: { type: (args) => arrayOf(logValues(args)) },

  // A Set is represented as the list of added items, and a Map as a log of [key, value] writes.
  asSet: { type: (args) => [{ tag: "set", element: elementOf(first(args)) }] },
  asMap: { type: (args) => [{ tag: "map", element: elementOf(first(args)) }] },
  contents: { type: sameElements },
  lastValue: {
    type: (args) => optional(logValues(args)),
    evaluate: (log: Log, key: Constant) => byKey(log).get(keyOf(key)),
  },
  hasEntry: { type: BOOLEAN, evaluate: (log: Log, key: Constant) => byKey(log).has(keyOf(key)) },

  // Objects
  /** An object of [key, value] pairs with distinct keys of any type. It is only ever indexed, in constant time. */
  table: { type: (args) => recordOf([], logValues(args)) },
  fromEntries: { type: (args) => recordOf([], logValues(args)) },
  merge: {
    type: (args) => [{ tag: "object", fields: new Map(), rest: NEVER, layers: [first(args), typeAt(args, 1)] }],
  },
  omit: { type: first },
  withoutNulls: { type: first },
  hasKey: { type: BOOLEAN, evaluate: (object: object, key: string) => Object.hasOwn(object, key) },
  /** The keys of an input object, as if they were inserted in sorted order. Undefined has no keys. */
  inputKeys: { type: arrayOf(STRING) },
  /** Like `inputKeys`, but includes the keys whose value is null. */
  mapKeys: { type: arrayOf(STRING) },
  /** Moves array indexes to the front of a list of keys, as JavaScript does. */
  propertyOrder: {
    type: sameElements,
    evaluate: (keys: string[]) => inPropertyOrder(keys.map((key) => [key, 0])).map(([key]) => key),
  },

  // Whole JSON values, in which a field that is undefined counts as absent
  /** Like `inputKeys`, but the keys of a parsed object come in the order of its text. */
  jsonKeys: { type: arrayOf(STRING) },
  /** Takes a value, the gap, and the indentation of the first line. */
  stringify: { type: (args) => (canBe(first(args), "undefined") ? optional(STRING) : STRING) },
  sameJson: { type: BOOLEAN },
  /** A `{ path, value }` for the value and each part of it, in depth-first order. */
  walk: { type: arrayOf(UNKNOWN_INPUT) },
  /** The value with a position in each object and array. The second argument tells it from other values. */
  located: { type: first },
  /** Its argument, which is an input with positions added, and has that input's type. */
  asInput: { type: first },

  // These read nulls in the input as the zero value in their last argument. Undefined passes through unchanged.
  filledList: { type: first },
  filledMap: { type: first },
  /** A field of a `filledMap`. */
  mapValue: { type: UNKNOWN_INPUT },
  /** Both take a kind and a namespace, and `clusterGet` also a name. The front end supplies the result type. */
  clusterList: { type: arrayOf(UNKNOWN_INPUT) },
  clusterGet: { type: UNKNOWN_INPUT },
});

export type Primitive = keyof typeof PRIMITIVES;
