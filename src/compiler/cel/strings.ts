// JavaScript's strings. JavaScript counts UTF-16 code units, whereas CEL counts code points.
import {
  argumentsOf,
  type Expr,
  isLiteral,
  numberLiteralOf,
  operand,
  stringLiteralOf,
  unnamed,
} from "../../model/ir/expr";
import { same } from "../../model/ir/traverse";
import { canBe, NUMBER_TAGS, plain, type Tag, type Type, without } from "../../model/ir/types";
import { unsupported, type Lowering } from "./lowering";
import { bind, fieldOr, mapped } from "./macros";
import { derived, ITEM } from "./names";
import { asInt, find, matches, SPACE, repeatedX, trimmed } from "./numbers";
import { numberToString } from "./numerals";
import {
  as,
  binary,
  call,
  type CelType,
  equals,
  FALSE,
  fromJson,
  list,
  method,
  number,
  or,
  size,
  type Term,
  ternary,
  string,
} from "./syntax";
import { isConstant, stringIn } from "./terms";
import { tagTest } from "./type-tests";

const ASTRAL = String.raw`[\x{10000}-\x{10FFFF}]`;

/** Stands for one half of a surrogate pair. */
const HALF_PAIR = string("\ufffd");

/** Converting an array that is nested deeper than this to a string is an evaluation error. */
const MAX_ARRAY_DEPTH = 3;

export const asString = (term: Term): Term => as("string", term);
export const charactersOf = (subject: Term): Term => method(asString(subject), "split", "list<string>", string(""));

const stringMethod =
  (name: string, type: CelType): Lowering =>
  (_, subject, ...others) =>
    method(asString(subject), name, type, ...others.map(asString));

/** Concatenates strings. Literals that meet are written as one. */
export function joined(parts: readonly Term[]): Term {
  const addends = (term: Term): Term[] =>
    term.kind === "binary" && term.operator === "+" && term.type === "string" ? term.parts.flatMap(addends) : [term];
  const merged: Term[] = [];
  for (const part of parts.map(asString).flatMap(addends)) {
    const [before, text] = [stringIn(merged.at(-1) ?? FALSE), stringIn(part)];
    if (before !== undefined && text !== undefined) merged.splice(-1, 1, string(before + text));
    else merged.push(part);
  }
  return concatenation(merged);
}

/** The parser limits how deeply `+` nests. */
const MAX_ADDENDS = 64;

function concatenation(parts: readonly Term[]): Term {
  if (parts.length > MAX_ADDENDS) return method(list(parts), "join", "string");
  const [first = string(""), ...rest] = parts;
  return rest.reduce(
    (all, part) => binary(all, "+", part, all.type === "dyn" && part.type === "dyn" ? "dyn" : "string"),
    first,
  );
}

function lengthOf(subject: Term): Term {
  return bind("whole", asString(subject), (whole) =>
    binary(size(whole), "+", size(method(whole, "findAll", "list<string>", string(ASTRAL))), "int"),
  );
}

function position(name: string): Lowering {
  return (_, subject, part) =>
    bind("whole", asString(subject), (whole) =>
      bind("at", method(whole, name, "int", asString(part)), (at) =>
        ternary(binary(at, "<", number(0)), at, lengthOf(method(whole, "substring", "string", number(0), at))),
      ),
    );
}

/** Resolves a position as `slice` does: a negative one counts from the end, and the result is within bounds. */
export function clamped(written: Expr, at: Term, length: Term): Term {
  const constant = numberLiteralOf(written);
  if (constant === 0) return at;
  const backward = (given: Term): Term => method(list([binary(length, "+", given, "int"), number(0)]), "max", "int");
  const forward = (given: Term): Term => method(list([given, length]), "min", "int");
  if (isNeverNegative(written)) return forward(asInt(at));
  if (constant !== undefined) return backward(asInt(at));
  return bind("at", asInt(at), (given) => ternary(binary(given, "<", number(0)), backward(given), forward(given)));
}

function isNeverNegative(written: Expr): boolean {
  const expr = unnamed(written);
  if (expr.kind !== "call") return (numberLiteralOf(expr) ?? -1) >= 0;
  return expr.primitive === "add"
    ? expr.args.every(isNeverNegative)
    : ["length", "textLength"].includes(expr.primitive);
}

/** The search and the separator, if `from` is `subject.indexOf(separator) + 1` or the same with `lastIndexOf`. */
function afterSeparator(subject: Expr, from: Expr): readonly [string, string] | undefined {
  const addends = argumentsOf(from, "add") ?? [];
  const search = addends.some((addend) => isLiteral(addend, 1))
    ? addends.map(unnamed).find(({ kind }) => kind === "call")
    : undefined;
  if (search?.kind !== "call" || (search.primitive !== "textIndex" && search.primitive !== "lastTextIndex"))
    return undefined;
  const separator = stringLiteralOf(operand(search.args, 1)) ?? "";
  const isExact = /^[ -~]/.test(separator) && same(operand(search.args, 0), subject);
  return isExact ? [search.primitive === "textIndex" ? "indexOf" : "lastIndexOf", separator] : undefined;
}

/** Slices a string by UTF-16 code units, by first inserting a `HALF_PAIR` after each astral character. */
function byCodeUnit(subject: Term, cut: (units: Term) => Term): Term {
  const isNarrow = (character: Term): Term => binary(character, "<", string("\u{10000}"));
  const isComplete = (part: Term): Term => or(isNarrow(part), equals(size(part), number(2)));
  const rewritten = (name: string, value: Term, parts: (whole: Term) => Term, write: (part: Term) => Term): Term =>
    bind(name, value, (whole) =>
      ternary(matches(whole, ASTRAL), method(mapped(parts(whole), derived("part"), write), "join", "string"), whole),
    );
  const units = rewritten("whole", asString(subject), charactersOf, (part) =>
    ternary(isNarrow(part), part, joined([part, HALF_PAIR])),
  );
  return rewritten(
    "piece",
    bind("units", units, cut),
    (piece) => method(piece, "findAll", "list<string>", string(`(?s)${ASTRAL}?.`)),
    (part) => ternary(isComplete(part), method(part, "charAt", "string", number(0)), HALF_PAIR),
  );
}

/** `text.slice(0, -1)`, which leaves half of a last character that takes two code units. */
function withoutLast(subject: Term): Term {
  return bind("whole", asString(subject), (whole) => {
    const end = binary(size(whole), "-", number(1), "int");
    const half = ternary(matches(whole, String.raw`[\x{10000}-\x{10FFFF}]$`), string("\ufffd"), string(""));
    return ternary(
      equals(whole, string("")),
      string(""),
      joined([method(whole, "substring", "string", number(0), end), half]),
    );
  });
}

const slice: Lowering = (written, subject, from, to?: Term) => {
  if (to && isConstant(from, 0) && isConstant(to, -1)) return withoutLast(subject);
  const [search, separator = ""] = (!to && afterSeparator(operand(written.args, 0), operand(written.args, 1))) || [];
  if (search === undefined) return sliceByCodeUnit(written, subject, from, ...(to ? [to] : []));
  // A position that is found and used in one string can be counted in code points.
  return bind("whole", asString(subject), (whole) =>
    method(
      whole,
      "substring",
      "string",
      binary(method(whole, search, "int", string(separator)), "+", number(1), "int"),
    ),
  );
};

const sliceByCodeUnit: Lowering = ({ args }, subject, from, to?: Term) =>
  byCodeUnit(subject, (units) => {
    const start = clamped(operand(args, 1), from, size(units));
    if (to === undefined) return method(units, "substring", "string", start);
    const end = clamped(operand(args, 2), to, size(units));
    if (isConstant(start, 0)) return method(units, "substring", "string", start, end);
    return bind("start", start, (first) =>
      bind("end", end, (last) =>
        ternary(binary(first, "<", last), method(units, "substring", "string", first, last), string("")),
      ),
    );
  });

/** `String(value)` */
export function stringOf(value: Term, type: Type, depth = 0): Term {
  const forms: readonly (readonly [readonly Tag[], (one: Term) => Term])[] = [
    [["string"], asString],
    [["undefined"], (): Term => string("undefined")],
    [["null"], (): Term => string("null")],
    [["boolean"], (one): Term => call("string", "string", as("bool", one))],
    [["object"], (): Term => string("[object Object]")],
    [
      ["array"],
      (one): Term =>
        method(
          mapped(one, ITEM, (item) => itemString(item, type, depth + 1)),
          "join",
          "string",
          string(","),
        ),
    ],
    [
      NUMBER_TAGS,
      (one): Term =>
        !canBe(type, "decimal", "quotient", "nan", "infinity") && one.type !== "double"
          ? call("string", "string", asInt(one))
          : numberToString(one),
    ],
  ];
  const [last, ...earlier] = forms.filter(([tags]) => canBe(type, ...tags)).reverse();
  if (!last || earlier.length === 0) return last ? last[1](value) : string("");
  return bind("shown", value, (shown) =>
    earlier.reduce(
      (otherwise, [tags, show]) => ternary(tagTest(shown, type, tags), show(shown), otherwise),
      last[1](shown),
    ),
  );
}

function itemString(item: Term, type: Type, depth: number): Term {
  const isNothing = tagTest(item, [...type, ...plain("undefined")], ["undefined", "null"]);
  const shown = without(type, "undefined", "null");
  const printable = depth < MAX_ARRAY_DEPTH ? shown : without(shown, "array");
  return ternary(isNothing, string(""), stringOf(item, printable, depth));
}

const SHORT_ESCAPES = fromJson({ "\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t" });

const quote: Lowering = (_, subject) => {
  const escape = (whole: Term, mark: string): Term =>
    method(whole, "replace", "string", string(mark), string(`\\${mark}`));
  const escaped = bind("plain", escape(escape(asString(subject), "\\"), '"'), (plain) => {
    const each = mapped(charactersOf(plain), derived("character"), (character) => {
      const code = method(string("u00%x"), "format", "string", list([character]));
      const control = joined([string("\\"), fieldOr(SHORT_ESCAPES, [character], code)]);
      return ternary(binary(character, "<", string(" ")), control, character);
    });
    return ternary(matches(plain, String.raw`[\x00-\x1f]`), method(each, "join", "string"), plain);
  });
  return joined([string('"'), escaped, string('"')]);
};

const padding: Lowering = ({ args }, length, fill) =>
  bind("length", asInt(length), (wanted) =>
    bind("fill", asString(fill), (filler) => {
      const times = binary(binary(wanted, "/", size(filler), "int"), "+", number(1), "int");
      const repeated = method(repeatedX(times), "replace", "string", string("x"), filler);
      const cut = (units: Term): Term => method(units, "substring", "string", number(0), wanted);
      const isNarrow = /^[ -~]+$/.test(stringLiteralOf(operand(args, 1)) ?? "");
      return ternary(
        or(binary(wanted, "<=", number(0)), isNarrow ? FALSE : equals(filler, string(""))),
        string(""),
        isNarrow ? cut(repeated) : byCodeUnit(repeated, cut),
      );
    }),
  );

const characterCodes = unsupported("the codes of characters", "compare characters, or test them with a pattern");
const encodings = unsupported("base64, percent-encoding or URL", "test the string with a pattern");
const parsingJson = unsupported("JSON.parse", "test the string with a pattern");

export const STRINGS = {
  text: ({ args }, value): Term => stringOf(value, operand(args, 0).type),
  textOfJson: ({ args }, value): Term => stringOf(value, operand(args, 0).type),
  joinTexts: (_, ...parts): Term => joined(parts),
  join: (_, items, separator): Term =>
    method(items.type === "list<dyn>" ? items : as("list<string>", items), "join", "string", asString(separator)),
  quote,
  textLength: (_, subject): Term => lengthOf(subject),
  startsWith: stringMethod("startsWith", "bool"),
  endsWith: stringMethod("endsWith", "bool"),
  contains: stringMethod("contains", "bool"),
  textIndex: position("indexOf"),
  lastTextIndex: position("lastIndexOf"),
  textSlice: slice,
  split: stringMethod("split", "list<string>"),
  codePoints: (_, subject): Term => charactersOf(subject),
  lower: stringMethod("lowerAscii", "string"),
  upper: stringMethod("upperAscii", "string"),
  trim: (_, subject): Term => trimmed(subject),
  trimStart: (_, subject): Term => find(subject, `(?s)[^${SPACE}].*`),
  trimEnd: (_, subject): Term => find(subject, `(?s)^.*[^${SPACE}]`),
  padding,
  utf8Length: (_, subject): Term => call("size", "int", call("bytes", "dyn", asString(subject))),
  codePointOf: characterCodes,
  characterOf: characterCodes,
  encodeBase64: encodings,
  decodeBase64: encodings,
  base64Bytes: encodings,
  isJson: parsingJson,
  parseJson: parsingJson,
} satisfies Record<string, Lowering>;
