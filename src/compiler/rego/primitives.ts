// Lowers the IR's primitives to Rego. This file and the runtime use only builtins that Wasm implements natively.
import {
  argumentsOf,
  type Expr,
  type ExprOf,
  numberLiteralOf,
  operand,
  stringLiteralOf,
  unnamed,
} from "../../model/ir/expr";
import type { Primitive } from "../../model/ir/primitives";
import { canBe, canBeFraction, elementOf, isOnly, type Tag } from "../../model/ir/types";
import type { Body } from "./body";
import type { Facts } from "./facts";
import { lookupTerms } from "./lookups";
import { array, call, infix, scalar, type Term } from "./syntax";
import { indexed, partial, pathTo, value } from "./values";

interface Site {
  readonly expr: ExprOf<"call">;
  readonly args: readonly Expr[];
  readonly facts: Facts;
}

/** Returns the term for a call, given the terms of its arguments. */
type Lowering = (site: Site, ...terms: Term[]) => Term;

/** Lowers a primitive to a builtin or runtime function that takes the same arguments. */
const to =
  (callee: string): Lowering =>
  (_, ...terms) =>
    call(callee, ...terms);

const when =
  (holds: (site: Site) => boolean, direct: Lowering, general: Lowering): Lowering =>
  (site, ...terms) =>
    (holds(site) ? direct : general)(site, ...terms);

const areWhole = ({ args }: Site): boolean => args.every(({ type }) => isOnly(type, "integer"));
const holdsPlainNumbers = ({ args }: Site): boolean => isOnly(elementOf(operand(args, 0).type), "integer", "decimal");
const identity: Lowering = (_, term) => term;

const operator =
  (symbol: string): Lowering =>
  (_, left, right) =>
    infix(left, symbol, right);

/** Only arithmetic on a fraction needs JavaScript's rounding, which is slow and takes many rules. */
const rounding = (name: string, exact: Lowering = to(`num.${name}`)): Lowering =>
  when(({ args }) => args.some(({ type }) => canBeFraction(type)), to(`float.${name}`), exact);
const arithmetic = (symbol: string, name: string): Lowering => when(areWhole, operator(symbol), rounding(name));

/** Whether a number is an integer, a quotient of two, or written in a few digits, unlike a rounded result. */
function isUnrounded(given: Expr): boolean {
  const number = unnamed(given);
  if (!canBeFraction(given.type)) return true;
  if (number.kind === "literal") return Number(Number(number.value).toPrecision(9)) === number.value;
  if (number.kind !== "call") return false;
  if (number.primitive === "divide") return !number.args.some(({ type }) => canBeFraction(type));
  return number.primitive === "parseNumber" || number.primitive === "parseFloat";
}

/** A quotient must be rounded before it meets a rounded number: 2/3 is above 0.6666666666666666, but its double is not. */
const comparing = (name: string): Lowering =>
  when(
    ({ args }) =>
      args.some(({ type }) => canBe(type, "quotient")) &&
      args.every(({ type }) => canBeFraction(type)) &&
      !args.every(isUnrounded),
    to(`float.${name}`),
    to(`num.${name}`),
  );

function ordering(symbol: string, mirrored: string, name: string): Lowering {
  const direct: Lowering = (_, low, high) =>
    low.kind === "scalar" ? infix(high, mirrored, low) : infix(low, symbol, high);
  return when(
    ({ args }) => args.every(({ type }) => isOnly(type, "integer", "decimal", "string")),
    direct,
    comparing(name),
  );
}

function extreme(builtin: string, general: string): Lowering {
  return when((site) => holdsPlainNumbers(site) && !canBe(site.expr.type, "infinity"), to(builtin), to(general));
}

const pattern = (term: Term): Term =>
  term.kind === "scalar" && typeof term.value === "string" ? { kind: "raw", text: term.value } : term;

function lookup(callee: string): Lowering {
  return ({ args }, _, ...rest) => call(callee, ...lookupTerms(operand(args, 0)), ...rest);
}

const isPlainReplacement = ({ args }: Site): boolean => {
  const [old, now] = args.slice(1).map(stringLiteralOf);
  return Boolean(old) && now?.includes("$") === false;
};

/** The fewer types a function takes, the less of the runtime it needs. */
const FORMATTERS: readonly (readonly [string, ...Tag[]])[] = [
  ["numeral.integer", "integer"],
  ["numeral.plain", "integer", "decimal"],
  ["numeral.scalar", "integer", "decimal", "string", "boolean", "undefined"],
];

const stringOf: Lowering = ({ args, facts }, term) => {
  const shown = operand(args, 0);
  // An index or a length is too small for JavaScript to print it with an exponent.
  if (facts.isIndex(shown) || argumentsOf(shown, "length")) return call("format_int", term, scalar(10));
  if (canBe(shown.type, "quotient")) return call("numeral.text", call("float.nearest", term));
  const [callee = "numeral.text"] = FORMATTERS.find(([, ...tags]) => isOnly(shown.type, ...tags)) ?? [];
  return call(callee, term);
};

/** Removing a known prefix or suffix needs no counting of UTF-16 code units. */
const textSlice: Lowering = ({ args, facts }, text, ...bounds) => {
  const [from, end] = args.slice(1).map(numberLiteralOf);
  const [prefix, suffix] = [facts.edgeOf("startsWith", operand(args, 0)), facts.edgeOf("endsWith", operand(args, 0))];
  if (prefix && from === prefix.length && bounds.length === 1) return call("trim_prefix", text, scalar(prefix));
  if (suffix && from === 0 && end === -suffix.length) return call("trim_suffix", text, scalar(suffix));
  return call(bounds.length === 1 ? "str.slice_from" : "str.slice", text, ...bounds);
};

const LOWERINGS: Readonly<Record<Exclude<Primitive, "mapValue">, Lowering>> = {
  add: arithmetic("+", "add"),
  subtract: arithmetic("-", "subtract"),
  multiply: arithmetic("*", "multiply"),
  divide: rounding("divide"),
  remainder: when(
    (site) => areWhole(site) && (numberLiteralOf(operand(site.args, 1)) ?? 0) !== 0,
    operator("%"),
    rounding("remainder"),
  ),
  power: rounding("power"),
  wholePower: to("num.whole_power"),
  floor: to("num.round_down"),
  ceil: to("num.round_up"),
  round: to("num.round_half_up"),
  trunc: to("num.truncate"),
  abs: when(areWhole, to("abs"), to("num.magnitude")),
  toIndex: to("num.to_index"),
  toDouble: to("float.nearest"),
  sum: ({ args }, items) => {
    const terms = elementOf(operand(args, 0).type);
    return call(isOnly(terms, "integer") ? "sum" : canBeFraction(terms) ? "float.total" : "num.total", items);
  },
  product: to("product"),
  min: extreme("min", "num.smallest"),
  max: extreme("max", "num.largest"),
  bitAnd: to("num.bit_and"),
  bitOr: to("num.bit_or"),
  bitXor: to("num.bit_xor"),
  shiftLeft: to("num.shift_left"),
  shiftRight: to("num.shift_right"),
  shiftRightUnsigned: to("num.shift_right_unsigned"),
  less: ordering("<", ">", "less"),
  lessOrEqual: ordering("<=", ">=", "less_or_equal"),
  sameNumber: comparing("same"),
  parseNumber: to("numeral.parse"),
  // OPA keeps the leading zeros of "007" in the number until it computes with it.
  parseDigits: (_, digits) => call("round", call("to_number", digits)),
  parseFloat: to("numeral.parse_float"),
  parseInt: to("numeral.parse_int"),
  toFixed: rounding("fixed", to("numeral.fixed")),
  toPrecision: to("float.precision"),
  withRadix: to("numeral.with_radix"),
  squareRoot: to("float.square_root"),
  binaryExponent: to("float.binary_exponent"),
  range: to("js.range"),

  bigAdd: to("bigint.add"),
  bigSubtract: to("bigint.subtract"),
  bigMultiply: to("bigint.multiply"),
  bigDivide: to("bigint.divide"),
  bigRemainder: to("bigint.remainder"),
  bigPower: to("bigint.power"),
  bigAnd: to("bigint.bit_and"),
  bigOr: to("bigint.bit_or"),
  bigXor: to("bigint.bit_xor"),
  bigShift: to("bigint.shift_left"),
  bigLess: to("bigint.less"),
  bigParse: to("bigint.parse"),
  bigText: to("bigint.text"),
  bigFromNumber: to("bigint.from_number"),
  bigToNumber: to("bigint.to_double"),

  text: stringOf,
  textOfJson: to("strict_json.text"),
  joinTexts: (_, ...parts) => call("concat", scalar(""), array(parts)),
  join: (_, items, separator) => call("concat", separator, items),
  quote: to("str.quote"),
  textLength: to("str.length"),
  startsWith: to("startswith"),
  endsWith: to("endswith"),
  contains: to("contains"),
  textIndex: to("str.index_of"),
  lastTextIndex: to("str.last_index_of"),
  textSlice,
  split: when(({ args }) => Boolean(stringLiteralOf(operand(args, 1))), to("split"), to("str.pieces_of")),
  codePoints: to("str.characters"),
  lower: to("lower"),
  upper: to("upper"),
  trim: to("str.trimmed"),
  trimStart: to("str.trimmed_start"),
  trimEnd: to("str.trimmed_end"),
  padding: to("str.padding"),
  replaceFirst: to("str.replace_first"),
  // In Wasm, replace() never returns from a search for "".
  replaceAll: when(isPlainReplacement, to("replace"), to("str.replace_all")),
  expand: to("str.expand"),
  localeCompare: to("str.locale_compare"),
  codePointOf: to("str.code_point"),
  characterOf: to("str.from_code_point"),
  utf8Length: to("str.utf8_length"),
  encodeBase64: to("base64.encode"),
  decodeBase64: to("base64.decode"),
  base64Bytes: to("str.base64_bytes"),
  matches: (_, source, text) => call("regex.match", pattern(source), text),
  isPattern: to("regex.is_valid"),
  submatches: (_, source, text, count) => call("regex.find_all_string_submatch_n", pattern(source), text, count),
  translatePattern: to("regexp.translation"),
  isRegular: to("regex.is_valid"),
  backtrack: (_, source, ...rest) => call("backtrack.pieces", pattern(source), ...rest),
  isJson: to("strict_json.is_valid"),
  parseJson: to("strict_json.parse"),

  length: to("count"),
  concat: (_, ...parts) => parts.reduce((all, part) => call("array.concat", all, part)),
  item: to("js.item"),
  at: to("js.at"),
  slice: when(({ args }) => args.length === 2, to("js.slice_from"), to("js.slice")),
  withItem: to("js.with_item"),
  includes: (_, items, item) => infix(item, "in", items),
  reverse: to("array.reverse"),
  distinct: to("js.distinct"),
  sort: to("sort"),
  sortByKey: to("js.sort_by_key"),

  asSet: identity,
  asMap: identity,
  contents: identity,
  lastValue: to("js.last_value"),
  hasEntry: to("js.has_entry"),

  table: to("loop.table"),
  fromEntries: to("js.from_entries"),
  merge: to("js.merge"),
  omit: to("object.remove"),
  withoutNulls: to("js.without_nulls"),
  hasKey: (_, holder, key) => infix(key, "in", call("object.keys", holder)),
  inputKeys: to("js.keys"),
  mapKeys: to("js.map_keys"),
  propertyOrder: to("js.property_order"),

  jsonKeys: to("document.keys"),
  stringify: to("document.stringify"),
  sameJson: to("document.equal_values"),
  walk: to("document.entries"),
  located: to("document.located"),
  asInput: identity,

  filledList: to("js.filled_list"),
  filledMap: to("js.filled_map"),
  clusterList: lookup("cluster.list"),
  clusterGet: lookup("cluster.get"),
};

export function lowerCall(body: Body, expr: ExprOf<"call">): Term {
  if (expr.primitive === "item" && (!canBe(expr.type, "undefined") || body.facts.isPresent(expr)))
    return indexed(
      body,
      operand(expr.args, 0),
      partial(body, operand(expr.args, 0)),
      value(body, operand(expr.args, 1)),
    );
  if (expr.primitive === "mapValue") {
    const [map, key, zero] = [operand(expr.args, 0), operand(expr.args, 1), operand(expr.args, 2)];
    const { holder, root, path } = pathTo(body, map, key);
    return body.facts.isStored(holder)
      ? call("js.map_value", value(body, map), array(path.slice(-1)), value(body, zero))
      : call("js.map_value", root, array(path), value(body, zero));
  }
  const site = { expr, args: expr.args, facts: body.facts };
  return LOWERINGS[expr.primitive](site, ...expr.args.map((arg) => value(body, arg)));
}
