// JavaScript's strings. It counts UTF-16 code units where CEL counts code points.
import { RE2JS } from "re2js";
import { type Expr, numberLiteralOf, operand, stringLiteralOf } from "../ir/expr";
import { canBe, isOnly, NUMBER_TAGS, plain, type Tag, type Type, without } from "../ir/types";
import { inexpressible, lacking, type Lowering } from "./lowering";
import { bind, mapped } from "./macros";
import { asInt, find, matches, numberText, SPACE, tally, trimmed } from "./numbers";
import {
  as,
  at,
  binary,
  call,
  type CelType,
  equals,
  list,
  method,
  number,
  size,
  type Term,
  ternary,
  text,
} from "./syntax";
import { tagTest } from "./type-tests";

const WIDE = String.raw`[\x{10000}-\x{10FFFF}]`;

/** Stands for the second half of a wide character while a text is cut. Unicode keeps it for such uses. */
const HALF = "\uffff";

const asText = (term: Term): Term => as("string", term);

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

/** Where `slice` takes a position to be. A negative one counts from the end. */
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

const slice: Lowering = ({ args }, subject, from, to?: Term) => {
  const inUnits = bind("whole", asText(subject), (whole) => {
    const doubled = mapped(method(whole, "split", "list<string>", text("")), "character", (character) =>
      ternary(binary(character, "<", text("\u{10000}")), character, binary(character, "+", text(HALF), "string")),
    );
    return ternary(matches(whole, WIDE), method(doubled, "join", "string"), whole);
  });
  const cut = bind("units", inUnits, (units) => {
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
  return method(cut, "replace", "string", text(HALF), text(""));
};

/** `String(value)`. The items of an array are taken to be scalars. */
export function textOf(value: Term, type: Type): Term {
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
          mapped(one, "item", (item) => itemText(item, type)),
          "join",
          "string",
          text(","),
        ),
    ],
    [
      NUMBER_TAGS,
      (one): Term =>
        isOnly(without(type, "string", "undefined"), "integer")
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

function itemText(item: Term, type: Type): Term {
  const isNothing = tagTest(item, [...type, ...plain("undefined")], ["undefined", "null"]);
  return ternary(isNothing, text(""), textOf(item, without(type, "array", "undefined", "null")));
}

function replacing(times: readonly Term[]): Lowering {
  return ({ args }, subject, old, now) => {
    if (stringLiteralOf(operand(args, 2))?.includes("$") !== false) {
      return inexpressible('it replaces text with something that may hold "$", which CEL does not expand');
    }
    return method(asText(subject), "replace", "string", asText(old), now, ...times);
  };
}

/** How the front end asks for each match together with the text before it. */
const WITH_TEXT_BEFORE = /^\(\(\?s:\.\*\?\)\)\((.*)\)$/s;

/** CEL gives whole matches only. What comes before each is what a second, lazy pattern takes beyond it. */
const submatches: Lowering = ({ args }, _, subject, most) => {
  const source = stringLiteralOf(operand(args, 0));
  const inner = WITH_TEXT_BEFORE.exec(source ?? "")?.[1];
  const pattern = inner ?? source;
  if (pattern === undefined || RE2JS.compile(pattern).groupCount() > 0) {
    return inexpressible(
      "it takes a text apart by a pattern's groups, which the API server's CEL cannot; write (?:…), or use split",
    );
  }
  const findAll = (whole: Term, wanted: string): Term =>
    method(whole, "findAll", "list<string>", text(wanted), asInt(most));
  if (inner === undefined) return mapped(findAll(asText(subject), pattern), "match", (match) => list([match]));
  return bind("whole", asText(subject), (whole) =>
    bind("matches", findAll(whole, pattern), (found) =>
      mapped(findAll(whole, `(?s:.*?)(?:${pattern})`), ["index", "piece"], (piece, index) => {
        const before = method(
          piece,
          "substring",
          "string",
          number(0),
          binary(size(piece), "-", size(at(found, index)), "int"),
        );
        return list([piece, before, at(found, index)]);
      }),
    ),
  );
};

const ESCAPED = ["\\", '"', "\b", "\f", "\n", "\r", "\t"];

export const STRINGS = {
  text: ({ args }, value) => textOf(value, operand(args, 0).type),
  textOfJson: ({ args }, value) => textOf(value, operand(args, 0).type),
  joinTexts: (_, ...parts) => joined(parts),
  join: (_, items, separator) =>
    method(items.type === "list<dyn>" ? items : as("list<string>", items), "join", "string", asText(separator)),
  quote(_, subject): Term {
    const escaped = ESCAPED.reduce(
      (whole, character) =>
        method(whole, "replace", "string", text(character), text(JSON.stringify(character).slice(1, -1))),
      asText(subject),
    );
    return joined([text('"'), escaped, text('"')]);
  },
  textLength: (_, subject) => lengthOf(subject),
  startsWith: onText("startsWith", "bool"),
  endsWith: onText("endsWith", "bool"),
  contains: onText("contains", "bool"),
  textIndex: position("indexOf"),
  lastTextIndex: position("lastIndexOf"),
  textSlice: slice,
  split: onText("split", "list<string>"),
  codePoints: (_, subject) => method(asText(subject), "split", "list<string>", text("")),
  lower: onText("lowerAscii", "string"),
  upper: onText("upperAscii", "string"),
  trim: (_, subject) => trimmed(subject),
  trimStart: (_, subject) => find(subject, `(?s)[^${SPACE}].*`),
  trimEnd: (_, subject) => find(subject, `(?s)^.*[^${SPACE}]`),
  padding: (_, length, fill) =>
    bind("marks", tally(length), (marks) =>
      bind("fill", asText(fill), (filler) => {
        const repeated = method(marks, "replace", "string", text("x"), filler);
        return ternary(
          equals(filler, text("")),
          filler,
          method(repeated, "substring", "string", number(0), size(marks)),
        );
      }),
    ),
  replaceFirst: replacing([number(1)]),
  replaceAll: replacing([]),
  expand: lacking('"$" in a replacement'),
  localeCompare: lacking("localeCompare"),
  matches: (_, pattern, subject) => method(asText(subject), "matches", "bool", asText(pattern)),
  submatches,
  isJson: lacking("JSON.parse"),
  parseJson: lacking("JSON.parse"),
} satisfies Record<string, Lowering>;
