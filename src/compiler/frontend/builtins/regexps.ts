// The methods that take a regular expression.
import ts from "typescript";
import { call } from "../../ir/calls";
import { flatCollect, mapped, over } from "../../ir/comprehensions";
import { ABSENT, list, literal, record } from "../../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../../model/ir/expr";
import { equals, isPresent } from "../../ir/logic";
import { conditional, defined, shared } from "../../ir/values";
import { toString } from "../expressions/conversions";
import { allocate, newArray, newObject, peek } from "../state/heap";
import { gather } from "../loops";
import type { Machine } from "../state/symbolic-machine";
import { mergeValues } from "../state/merge";
import { CompileError, refuse } from "../compile-error";
import { type Affix, affixOf, type Pattern, searchPattern, testPattern } from "../regex/translate";
import { isExpr, type Regex, type Value } from "../state/value";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";

const [EMPTY, ALL] = [literal(""), literal(-1)];
/** A piece is a match with the string before it. Group 1 is that prefix, and group 2 is the match itself. */
const [BEFORE, MATCH] = [1, 2];

const part = (match: Expr, index: number): Expr => defined(call("item", match, literal(index)));
const joinAll = (strings: Expr): Expr => call("join", strings, EMPTY);

/** The match followed by its groups. Within a piece, they start at group number `offset`. */
function groupsOf({ groups }: Pattern, match: Expr, offset = 0): Value[] {
  const values = groups.map(({ index, witness, isUnreadable }): Value => {
    if (isUnreadable) {
      const help = "move the group out of the repetition, or make it match at least one character";
      return {
        kind: "poison",
        error: new CompileError("regex-unsupported", "RE2 cannot tell whether this group matched", help),
      };
    }
    const text = part(match, offset + index);
    return witness === undefined ? text : conditional(equals(part(match, offset + witness), EMPTY), ABSENT, text);
  });
  return [part(match, offset), ...values];
}

function namedGroupsOf(pattern: Pattern, values: readonly Value[]): Value {
  const names = pattern.groups.flatMap(({ name }, at) =>
    name === undefined ? [] : [[name, values[at + 1] ?? ABSENT] as const],
  );
  return names.length > 0 ? newObject(names) : ABSENT;
}

function matchOf(pattern: Pattern, values: readonly Value[], index: Value): Value {
  return newArray(
    values,
    new Map([
      ["groups", namedGroupsOf(pattern, values)],
      ["index", index],
    ]),
  );
}

/** RE2 returns no positions, so each match is captured together with the string before it, as a piece. */
function piecesOf(pattern: Pattern, text: Expr, count: Expr): Expr {
  return shared(call("submatches", literal(`((?s:.*?))(${pattern.source})`), text, count));
}

function firstMatch(regex: Regex, text: Expr): Value {
  const pattern = searchPattern(regex);
  const found = shared(call("item", call("submatches", literal(pattern.source), text, literal(1)), literal(0)));
  const index = call("textLength", part(part(piecesOf(pattern, text, literal(1)), 0), BEFORE));
  return mergeValues(isPresent(found), matchOf(pattern, groupsOf(pattern, defined(found)), index), literal(null));
}

/** Translates a pattern that is used to find all matches. */
function repeatedPattern(regex: Regex): Pattern {
  const pattern = searchPattern(regex);
  if (pattern.canMatchEmpty)
    refuse("regex-unsupported", "a global or split pattern must not match an empty string", "write + in place of *");
  return pattern;
}

function stateless(regex: Regex): Regex {
  // A literal that is called directly is a new object each time, so it has no `lastIndex` to remember.
  return regex.flags.includes("g") && !ts.isPropertyAccessExpression(regex.node.parent)
    ? refuse("regex-unsupported", "with the g flag, a pattern remembers its last match", "remove the flag")
    : regex;
}

/** Calls `use` for each regular expression that a value can be, and `otherwise` if it is a string. */
function withPattern(m: Machine, value: Value, use: (regex: Regex) => Value, otherwise?: () => Value): Value {
  return m.each(value, (known) =>
    known.kind === "regex"
      ? use(known)
      : (otherwise?.() ?? refuse("regex-dynamic", "this pattern is not a regular expression literal")),
  );
}

function prefixOf(pieces: Expr, index?: Expr): Expr {
  return joinAll(mapped(index ? call("slice", pieces, literal(0), index) : pieces, (piece) => part(piece, 0), "piece"));
}

function suffixOf(text: Expr, consumed: Expr): Expr {
  return call("textSlice", text, call("textLength", consumed));
}

/** The value of each `$` token in a replacement string. */
function tokensFor(pattern: Pattern, values: readonly Value[], before: Expr, text: Expr): Map<string, Value> {
  const [match = EMPTY] = values.filter(isExpr);
  const groups = pattern.groups.flatMap(({ name }, at) => {
    const spellings = [String(at + 1), String(at + 1).padStart(2, "0"), ...(name === undefined ? [] : [`<${name}>`])];
    return spellings.map((spelling) => [`$${spelling}`, values[at + 1] ?? ABSENT] as const);
  });
  return new Map([
    ["$$", literal("$")],
    ["$&", match],
    ["$`", before],
    ["$'", suffixOf(text, call("joinTexts", before, match))],
    ...groups,
  ]);
}

function expanded(m: Machine, template: Expr, tokens: ReadonlyMap<string, Value>, hasNames: boolean): Expr {
  const tokenValue = (token: string): Expr => {
    const value = peek(m, tokens.get(token) ?? EMPTY);
    return conditional(isPresent(value), defined(value), EMPTY);
  };
  const constant = stringLiteralOf(template);
  if (constant === undefined) {
    if (hasNames)
      refuse(
        "regex-unsupported",
        "with named groups, the replacement must be a constant or a function",
        "pass `() => replacement`",
      );
    const table = record([...tokens.keys()].map((token) => [token, tokenValue(token)]));
    return conditional(call("contains", template, literal("$")), call("expand", template, table), template);
  }
  const longestFirst = [...tokens.keys()]
    .sort((a, b) => b.length - a.length)
    .map((token) => token.replaceAll("$", "\\$"));
  const parts = constant.split(new RegExp(`(${[...longestFirst, ...(hasNames ? ["\\$<[^>]*>"] : [])].join("|")})`));
  return call("joinTexts", ...parts.map((piece, index) => (index % 2 === 0 ? literal(piece) : tokenValue(piece))));
}

function withAffixReplaced(text: Expr, { text: affix, isPrefix }: Affix, replacement: Expr): Expr {
  const parts = isPrefix
    ? [replacement, call("textSlice", text, literal(affix.length))]
    : [call("textSlice", text, literal(0), literal(-affix.length)), replacement];
  const hasAffix = call(isPrefix ? "startsWith" : "endsWith", text, literal(affix));
  return conditional(hasAffix, call("joinTexts", ...parts), text);
}

function replaced(use: BuiltinUse, regex: Regex): Expr {
  const { m, site } = use;
  const isGlobal = regex.flags.includes("g");
  const pattern = isGlobal ? repeatedPattern(regex) : searchPattern(regex);
  const text = shared(use.self);
  const pieces = piecesOf(pattern, text, isGlobal ? ALL : literal(1));
  const hasNames = pattern.groups.some(({ name }) => name !== undefined);
  const replacer = use.value(1);
  const template = isExpr(replacer) && !m.functionHandles.canBeIn(replacer.type) ? shared(use.string(1)) : undefined;
  const affix = affixOf(regex);
  if (affix && template && stringLiteralOf(template)?.includes("$") === false)
    return withAffixReplaced(text, affix, template);

  const parts = gather(m, { over: { items: pieces, cells: [] }, site, names: ["piece"] }, (item, index) => {
    const piece = peek(m, item);
    const values = groupsOf(pattern, piece, MATCH);
    const before = call("joinTexts", prefixOf(pieces, index), part(piece, BEFORE));
    const replacement = template
      ? expanded(m, template, tokensFor(pattern, values, before, text), hasNames)
      : toString(
          m,
          peek(m, use.callback(1, ...values, call("textLength", before), text, namedGroupsOf(pattern, values))),
          site,
        );
    return { value: call("joinTexts", part(piece, BEFORE), replacement) };
  });
  return call("joinTexts", joinAll(peek(m, parts)), suffixOf(text, prefixOf(pieces)));
}

function replaceMethod(primitive: "replaceFirst" | "replaceAll", samples: Builtin["samples"]): Builtin {
  return {
    samples,
    note: "A function as the replacement needs a regular expression.",
    lower: (use) =>
      withPattern(
        use.m,
        use.value(0),
        (regex) => {
          if (primitive === "replaceAll" && !regex.flags.includes("g"))
            refuse("regex-unsupported", "replaceAll() throws without the g flag", "add the flag");
          return replaced(use, regex);
        },
        () => call(primitive, use.self, use.string(0), use.string(1)),
      ),
  };
}

function splitBy(use: BuiltinUse, regex: Regex): Expr {
  const [pattern, text] = [repeatedPattern(regex), shared(use.self)];
  const pieces = piecesOf(pattern, text, ALL);
  const { clause, item } = over(pieces, "piece");
  const kept = [
    part(item, BEFORE),
    ...groupsOf(pattern, item, MATCH)
      .slice(1)
      .map((group) => peek(use.m, group)),
  ];
  return call("concat", flatCollect([clause], list(kept)), list([suffixOf(text, prefixOf(pieces))]));
}

export const STRING_PATTERN_METHODS: Builtins = {
  split: {
    samples: ["s.split(t)", 's.split(",", 2)', "s.split(/\\s*,\\s*/)", "s.split(/(-)|,/)"],
    note: 'split("") does not split a surrogate pair.',
    lower(use) {
      if (!use.has(0)) return newArray([use.self]);
      const all = withPattern(
        use.m,
        use.value(0),
        (regex) => splitBy(use, regex),
        () => call("split", use.self, use.string(0)),
      );
      const parts = peek(use.m, all);
      return allocate(
        use.has(1)
          ? call("slice", parts, literal(0), call("shiftRightUnsigned", use.position(1, ALL), literal(0)))
          : parts,
      );
    },
  },
  replace: replaceMethod("replaceFirst", [
    "s.replace(t, words[0] ?? '')",
    "s.replace(/(\\w)(-)?/, '$2[$1$&$$]$`')",
    "s.replace(/[aeiou]+/g, t)",
    "s.replace(/\\b(\\w)/g, (match, first: string, at: number) => first.toUpperCase() + at)",
  ]),
  replaceAll: replaceMethod("replaceAll", [
    "s.replaceAll(t, words[0] ?? '')",
    "s.replaceAll('-', '_')",
    "s.replaceAll(/(?<d>\\d)/g, '<$<d>>')",
  ]),
  match: {
    samples: ["s.match(/^(\\w+)(?:-(\\w*))?/)", "s.match(/\\w+/g)", "s.match(/(?<digits>\\d+)/)?.groups?.digits"],
    lower: (use) =>
      withPattern(use.m, use.value(0), (regex) => {
        if (!regex.flags.includes("g")) return firstMatch(regex, shared(use.self));
        const matches = shared(call("submatches", literal(repeatedPattern(regex).source), use.self, ALL));
        const strings = allocate(mapped(matches, (match) => part(match, 0), "match"));
        return mergeValues(call("less", literal(0), call("length", matches)), strings, literal(null));
      }),
  },
  matchAll: {
    samples: ["[...s.matchAll(/(\\w)(\\d)?/g)].map(([, letter, digit]) => `${letter}${digit}`)"],
    note: "Its matches have no `groups` or `index`.",
    lower: (use) =>
      withPattern(use.m, use.value(0), (regex) => {
        if (!regex.flags.includes("g"))
          refuse("regex-unsupported", "matchAll() throws without the g flag", "add the flag");
        const pattern = repeatedPattern(regex);
        const matches = call("submatches", literal(pattern.source), use.self, ALL);
        return use.iterator(
          mapped(matches, (match) => list(groupsOf(pattern, match).map((group) => peek(use.m, group))), "match"),
        );
      }),
  },
  search: {
    samples: ["s.search(/\\d|$/)", "s.search(/-/)"],
    lower: (use) =>
      withPattern(use.m, use.value(0), (regex) => {
        const piece = shared(call("item", piecesOf(searchPattern(regex), use.self, literal(1)), literal(0)));
        return conditional(isPresent(piece), call("textLength", part(defined(piece), BEFORE)), literal(-1));
      }),
  },
};

export const REGEXP_METHODS: Builtins = {
  test: {
    samples: ["/^[a-z]+(-\\d+)?$/i.test(s)", "/-/g.test(s)", "/\\s.\\S/u.test(s)"],
    note: "A pattern with the g flag must be a literal in the call itself.",
    lower: (use) =>
      withPattern(use.m, use.receiver, (regex) =>
        call("matches", literal(testPattern(stateless(regex))), use.string(0)),
      ),
  },
  exec: {
    samples: ["/(\\d+)|(-)/.exec(s)", "/-/.exec(s)?.index"],
    note: "A pattern with the g flag must be a literal in the call itself.",
    lower: (use) => withPattern(use.m, use.receiver, (regex) => firstMatch(stateless(regex), shared(use.string(0)))),
  },
  source: { samples: ["/a.b/.source"], property: (m, value) => withPattern(m, value, ({ source }) => literal(source)) },
};

export const NEW_REGEXP: Builtin = {
  samples: ["new RegExp(`^${['a', 'b'].join('|')}`, 'i').test(s)"],
  note: "The arguments must be constants. Use the SDK's `matchesPattern` for a pattern that is known only at run time.",
  lower(use) {
    const [source, flags] = [use.string(0), use.string(1, EMPTY)].map(stringLiteralOf);
    if (source === undefined || flags === undefined)
      return refuse("regex-dynamic", "this pattern is not known until run time");
    return { kind: "regex", source, flags, node: use.site };
  },
};
