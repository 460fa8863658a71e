// `replace` and `replaceAll` with a regular expression.
import { ABSENT, list, literal, record } from "../../../model/ir/constants";
import { type Expr, isLiteral, itemsOf, stringLiteralOf } from "../../../model/ir/expr";
import { optional, STRING } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { flatCollect, mapped, over } from "../../ir/comprehensions";
import { isAbsent, isPresent } from "../../ir/logic";
import { conditional, defined, field, otherwise, shared } from "../../ir/values";
import { isAnchor } from "../../regex/syntax";
import type { BuiltinUse } from "../builtins/builtin";
import { toString } from "../expressions/conversions";
import { invoke } from "../expressions/functions";
import { gather } from "../loops";
import { peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { type Argument, isExpr, type Regex, type Value } from "../state/value";
import { nextMatch } from "./exec";
import { writeLastIndex } from "./last-index";
import { type Match, namedGroupsOf } from "./matches";
import { patternOf } from "./regex";
import { BEFORE, part, PIECE, positionOf, search } from "./search";

const [EMPTY, ZERO] = [literal(""), literal(0)];

const NAMED = String.raw`\$<[^>]*>`;
/** The match, at least one group, the position and the text. */
const ARGUMENTS_BEFORE_NAMES = 4;

const joinAll = (strings: Expr): Expr => call("join", strings, EMPTY);
const suffixOf = (text: Expr, prefix: Expr): Expr => call("textSlice", text, call("textLength", prefix));
const orEmpty = (value: Expr): Expr => conditional(isPresent(value), defined(value), EMPTY);

/** The text that some pieces cover. */
export function coveredBy(pieces: Expr): Expr {
  return joinAll(mapped(pieces, (piece) => part(piece, PIECE), "piece"));
}

/** Whether the replacement is a string, and not a function. */
export function hasTemplate(use: BuiltinUse): boolean {
  const replacer = use.value(1);
  return isExpr(replacer) && !use.m.functionHandles.canBeIn(replacer.type);
}

export function replaced(use: BuiltinUse, regex: Regex): Expr {
  const { m, site } = use;
  const text = shared(use.self);
  const template = hasTemplate(use) ? shared(use.string(1)) : undefined;
  const isGlobal = regex.flags.includes("g");
  if (isGlobal) writeLastIndex(m, regex, ZERO);
  const isPlain = template && stringLiteralOf(template)?.includes("$") === false;
  const trimmed = isPlain ? withAffixReplaced(regex, text, template) : undefined;
  if (trimmed) return trimmed;

  const found = isGlobal ? search(regex, text, { count: "all" }) : nextMatch(m, regex, text).search;
  const { rows, valuesOf } = found.pieces;
  const head = isLiteral(found.from, 0) ? EMPTY : shared(call("textSlice", text, ZERO, found.from));
  const parts = gather(m, { over: { items: rows, cells: [] }, site, names: ["piece"] }, (item, index) => {
    const piece = peek(m, item);
    const match = { values: valuesOf(piece, index), index: positionOf(found, index), input: text };
    const before = call("joinTexts", head, coveredBy(call("slice", rows, ZERO, index)), part(piece, BEFORE));
    const replacement = template
      ? expanded(m, regex, template, match, before)
      : toString(m, peek(m, called(use, regex, match)), site);
    return { value: call("joinTexts", part(piece, BEFORE), replacement) };
  });
  return call("joinTexts", head, joinAll(peek(m, parts)), suffixOf(text, call("joinTexts", head, coveredBy(rows))));
}

/** A pattern such as `/^v/` or `/\.git$/` needs no search. */
function withAffixReplaced(regex: Regex, text: Expr, replacement: Expr): Expr | undefined {
  const [only, other] = patternOf(regex)?.alternatives ?? [];
  const isPrefix = isAnchor(only?.[0], "start");
  if (!only || other || regex.flags.includes("y") || (!isPrefix && !isAnchor(only.at(-1), "end"))) return undefined;
  const codes = (isPrefix ? only.slice(1) : only.slice(0, -1)).map((item) => {
    const [range, second] = item.kind === "characters" ? item.set : [];
    return range && !second && range[0] === range[1] ? range[0] : undefined;
  });
  if (codes.length === 0 || !codes.every((code) => code !== undefined)) return undefined;
  const affix = String.fromCodePoint(...codes);
  const parts = isPrefix
    ? [replacement, call("textSlice", text, literal(affix.length))]
    : [call("textSlice", text, ZERO, literal(-affix.length)), replacement];
  const hasAffix = call(isPrefix ? "startsWith" : "endsWith", text, literal(affix));
  return conditional(hasAffix, call("joinTexts", ...parts), text);
}

/** Calls the function that computes a replacement. */
function called({ m, site, args: [, replacer] }: BuiltinUse, regex: Regex, { values, index, input }: Match): Value {
  const [known, groups] = [itemsOf(values), namedGroupsOf(regex, values)];
  return m.each(replacer as Value, (callee) => {
    if (known) return invoke(m, callee, [...known, index, input, ...(groups === ABSENT ? [] : [groups])], site);
    // The number of groups is not known, so each parameter picks its argument from a list.
    const parameters = callee.kind === "closure" ? callee.declaration.parameters : [];
    const rest = parameters.findIndex(({ dotDotDotToken }) => dotDotDotToken);
    const named = peek(m, groups);
    const takesNames = rest >= 0 || parameters.length > ARGUMENTS_BEFORE_NAMES;
    const last = takesNames ? conditional(isAbsent(named), list([]), list([named])) : list([]);
    const all = shared(call("concat", values, list([index, input]), last));
    const length = rest < 0 ? Math.max(1, parameters.length) : rest;
    const args = Array.from({ length }, (_, at): Argument =>
      at === 0 ? part(values, 0) : call("item", all, literal(at)),
    );
    if (rest >= 0) args.push({ kind: "spread", items: call("slice", all, literal(rest)) });
    return invoke(m, callee, args, site);
  });
}

/** A replacement string with the value of each `$` token in its place. */
function expanded(m: Machine, regex: Regex, template: Expr, { values, input }: Match, before: Expr): Expr {
  const match = part(values, 0);
  const tokens = new Map([
    ["$$", literal("$")],
    ["$&", match],
    ["$`", before],
    ["$'", suffixOf(input, call("joinTexts", before, match))],
  ]);
  const known = itemsOf(values)?.slice(1);
  for (const [at, value] of known?.entries() ?? [])
    for (const width of [1, 2]) tokens.set(`$${String(at + 1).padStart(width, "0")}`, orEmpty(m.narrow(value)));
  const groups = shared(peek(m, namedGroupsOf(regex, values)));
  const ofName = (token: Expr): Expr => {
    const name = call("textSlice", token, literal("$<".length), literal(-1));
    return otherwise(field(defined(groups), name, optional(STRING)), EMPTY);
  };

  const constant = stringLiteralOf(template);
  if (known && constant !== undefined) {
    const longestFirst = [...tokens.keys()]
      .sort((a, b) => b.length - a.length)
      .map((one) => one.replaceAll("$", "\\$"));
    const parts = constant.split(new RegExp(`(${[...longestFirst, ...(groups === ABSENT ? [] : [NAMED])].join("|")})`));
    const valueOf = (token: string): Expr => tokens.get(token) ?? ofName(literal(token));
    return call("joinTexts", ...parts.map((piece, at) => (at % 2 === 0 ? literal(piece) : valueOf(piece))));
  }
  const table = shared(known ? record(tokens) : withNumberedTokens(tokens, values));
  const lexer = literal(String.raw`${NAMED}|(?:\$[^<]|[^$])+|\$`);
  const expandPart = (found: Expr): Expr =>
    conditional(
      call("startsWith", part(found, 0), literal("$<")),
      ofName(part(found, 0)),
      call("expand", part(found, 0), table),
    );
  const withNames = (): Expr => joinAll(mapped(call("submatches", lexer, template, literal(-1)), expandPart, "token"));
  const plain = call("expand", template, table);
  const general = groups === ABSENT ? plain : conditional(isAbsent(groups), plain, withNames());
  return conditional(call("contains", template, literal("$")), general, template);
}

function withNumberedTokens(tokens: ReadonlyMap<string, Expr>, values: Expr): Expr {
  const { clause, item, index } = over(call("slice", values, literal(1)), "group");
  const number = call("text", call("add", index, literal(1)));
  const spellings = ["$", "$0"].map((sign) => list([call("joinTexts", literal(sign), number), orEmpty(item)]));
  const fixed = list([...tokens].map(([token, value]) => list([literal(token), value])));
  return call("fromEntries", call("concat", fixed, flatCollect([clause], list(spellings))));
}
