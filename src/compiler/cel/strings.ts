// JavaScript's strings. JavaScript counts UTF-16 code units, whereas CEL counts code points.
import { type Expr, numberLiteralOf, operand, stringLiteralOf } from "../../model/ir/expr";
import { canBe, NUMBER_TAGS, plain, type Tag, type Type, without } from "../../model/ir/types";
import { lacking, type Lowering } from "./lowering";
import { bind, fieldOr, mapped } from "./macros";
import { asInt, find, matches, SPACE, tally, trimmed } from "./numbers";
import { numberText } from "./numerals";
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
  text,
} from "./syntax";
import { tagTest } from "./type-tests";

const WIDE = String.raw`[\x{10000}-\x{10FFFF}]`;

/** Stands for one half of a surrogate pair. */
const HALF = text("\ufffd");

/** Converting an array that is nested deeper than this to a string is an evaluation error. */
const DEEPEST_ARRAY = 3;

export const asText = (term: Term): Term => as("string", term);
export const charactersOf = (subject: Term): Term => method(asText(subject), "split", "list<string>", text(""));

const onText =
  (name: string, type: CelType): Lowering =>
  (_, subject, ...others) =>
    method(asText(subject), name, type, ...others.map(asText));

export function joined(parts: readonly Term[]): Term {
  const [first = text(""), ...rest] = parts.map(asText);
  return rest.reduce(
    (all, part) => binary(all, "+", part, all.type === "dyn" && part.type === "dyn" ? "dyn" : "string"),
    first,
  );
}

function lengthOf(subject: Term): Term {
  return bind("whole", asText(subject), (whole) =>
    binary(size(whole), "+", size(method(whole, "findAll", "list<string>", text(WIDE))), "int"),
  );
}

function position(name: string): Lowering {
  return (_, subject, part) =>
    bind("whole", asText(subject), (whole) =>
      bind("at", method(whole, name, "int", asText(part)), (at) =>
        ternary(binary(at, "<", number(0)), at, lengthOf(method(whole, "substring", "string", number(0), at))),
      ),
    );
}

/** Resolves a position as `slice` does: a negative one counts from the end, and the result is within bounds. */
export function clamped(written: Expr, at: Term, length: Term): Term {
  const constant = numberLiteralOf(written);
  if (constant === 0) return at;
  return bind("at", asInt(at), (given) => {
    const fromEnd = binary(length, "+", given, "int");
    const backward = ternary(binary(fromEnd, "<", number(0)), number(0), fromEnd);
    const forward = ternary(binary(length, "<", given), length, given);
    if (constant !== undefined) return constant < 0 ? backward : forward;
    return ternary(binary(given, "<", number(0)), backward, forward);
  });
}

/** Slices a string by UTF-16 code units, by first inserting a `REPLACEMENT` after each astral character. */
function byCodeUnit(subject: Term, cut: (units: Term) => Term): Term {
  const isNarrow = (character: Term): Term => binary(character, "<", text("\u{10000}"));
  const rewritten = (name: string, value: Term, parts: (whole: Term) => Term, write: (part: Term) => Term): Term =>
    bind(name, value, (whole) =>
      ternary(matches(whole, WIDE), method(mapped(parts(whole), "part", write), "join", "string"), whole),
    );
  const units = rewritten("whole", asText(subject), charactersOf, (part) =>
    ternary(isNarrow(part), part, joined([part, HALF])),
  );
  return rewritten(
    "piece",
    bind("units", units, cut),
    (piece) => method(piece, "findAll", "list<string>", text(`(?s)${WIDE}?.`)),
    (part) =>
      ternary(or(isNarrow(part), equals(size(part), number(2))), method(part, "charAt", "string", number(0)), HALF),
  );
}

const slice: Lowering = ({ args }, subject, from, to?: Term) =>
  byCodeUnit(subject, (units) => {
    const start = clamped(operand(args, 1), from, size(units));
    if (to === undefined) return method(units, "substring", "string", start);
    const end = clamped(operand(args, 2), to, size(units));
    if (start.code === "0") return method(units, "substring", "string", start, end);
    return bind("start", start, (first) =>
      bind("end", end, (last) =>
        ternary(binary(first, "<", last), method(units, "substring", "string", first, last), text("")),
      ),
    );
  });

/** `String(value)` */
export function textOf(value: Term, type: Type, depth = 0): Term {
  const forms: readonly (readonly [readonly Tag[], (one: Term) => Term])[] = [
    [["string"], asText],
    [["undefined"], (): Term => text("undefined")],
    [["null"], (): Term => text("null")],
    [["boolean"], (one): Term => call("string", "string", as("bool", one))],
    [["object"], (): Term => text("[object Object]")],
    [
      ["array"],
      (one): Term =>
        method(
          mapped(one, "item", (item) => itemText(item, type, depth + 1)),
          "join",
          "string",
          text(","),
        ),
    ],
    [
      NUMBER_TAGS,
      (one): Term =>
        !canBe(type, "decimal", "quotient", "nan", "infinity") && one.type !== "double"
          ? call("string", "string", asInt(one))
          : numberText(one),
    ],
  ];
  const [last, ...earlier] = forms.filter(([tags]) => canBe(type, ...tags)).reverse();
  if (!last || earlier.length === 0) return last ? last[1](value) : text("");
  return bind("shown", value, (shown) =>
    earlier.reduce(
      (otherwise, [tags, show]) => ternary(tagTest(shown, type, tags), show(shown), otherwise),
      last[1](shown),
    ),
  );
}

function itemText(item: Term, type: Type, depth: number): Term {
  const isNothing = tagTest(item, [...type, ...plain("undefined")], ["undefined", "null"]);
  const shown = without(type, "undefined", "null");
  return ternary(isNothing, text(""), textOf(item, depth < DEEPEST_ARRAY ? shown : without(shown, "array"), depth));
}

const SHORT_ESCAPES = fromJson({ "\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t" });

const quote: Lowering = (_, subject) => {
  const escape = (whole: Term, mark: string): Term => method(whole, "replace", "string", text(mark), text(`\\${mark}`));
  const escaped = bind("plain", escape(escape(asText(subject), "\\"), '"'), (plain) => {
    const each = mapped(charactersOf(plain), "character", (character) => {
      const code = method(text("u00%x"), "format", "string", list([character]));
      const control = joined([text("\\"), fieldOr(SHORT_ESCAPES, [character], code)]);
      return ternary(binary(character, "<", text(" ")), control, character);
    });
    return ternary(matches(plain, String.raw`[\x00-\x1f]`), method(each, "join", "string"), plain);
  });
  return joined([text('"'), escaped, text('"')]);
};

const padding: Lowering = ({ args }, length, fill) =>
  bind("length", asInt(length), (wanted) =>
    bind("fill", asText(fill), (filler) => {
      const times = binary(binary(wanted, "/", size(filler), "int"), "+", number(1), "int");
      const repeated = method(tally(times), "replace", "string", text("x"), filler);
      const cut = (units: Term): Term => method(units, "substring", "string", number(0), wanted);
      const isNarrow = /^[ -~]+$/.test(stringLiteralOf(operand(args, 1)) ?? "");
      return ternary(
        or(binary(wanted, "<=", number(0)), isNarrow ? FALSE : equals(filler, text(""))),
        text(""),
        isNarrow ? cut(repeated) : byCodeUnit(repeated, cut),
      );
    }),
  );

const parsingJson = lacking("JSON.parse", "test the string with a pattern");

export const STRINGS = {
  text: ({ args }, value): Term => textOf(value, operand(args, 0).type),
  textOfJson: ({ args }, value): Term => textOf(value, operand(args, 0).type),
  joinTexts: (_, ...parts): Term => joined(parts),
  join: (_, items, separator): Term =>
    method(items.type === "list<dyn>" ? items : as("list<string>", items), "join", "string", asText(separator)),
  quote,
  textLength: (_, subject): Term => lengthOf(subject),
  startsWith: onText("startsWith", "bool"),
  endsWith: onText("endsWith", "bool"),
  contains: onText("contains", "bool"),
  textIndex: position("indexOf"),
  lastTextIndex: position("lastIndexOf"),
  textSlice: slice,
  split: onText("split", "list<string>"),
  codePoints: (_, subject): Term => charactersOf(subject),
  lower: onText("lowerAscii", "string"),
  upper: onText("upperAscii", "string"),
  trim: (_, subject): Term => trimmed(subject),
  trimStart: (_, subject): Term => find(subject, `(?s)[^${SPACE}].*`),
  trimEnd: (_, subject): Term => find(subject, `(?s)^.*[^${SPACE}]`),
  padding,
  localeCompare: lacking("localeCompare", "compare with < and >"),
  isJson: parsingJson,
  parseJson: parsingJson,
} satisfies Record<string, Lowering>;
