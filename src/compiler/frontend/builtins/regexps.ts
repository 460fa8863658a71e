// The methods that take a regular expression.
import { call, isNonEmpty } from "../../ir/calls";
import { filtered, flatCollect, mapped, over } from "../../ir/comprehensions";
import { ABSENT, list, literal, UNREACHABLE } from "../../../model/ir/constants";
import { type Expr, isLiteral } from "../../../model/ir/expr";
import { and, equals, not } from "../../ir/logic";
import { conditional, shared } from "../../ir/values";
import { canBeEmpty } from "../../regex/syntax";
import { allocate, asItem, newArray, peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { mergeValues } from "../state/merge";
import { refuse } from "../compile-error";
import { constructed, printed, sourceOf } from "../regex/construction";
import { firstOf, nextMatch } from "../regex/exec";
import { hasMatch } from "../regex/has-match";
import { readLastIndex, startOf, writeLastIndex } from "../regex/last-index";
import { matchOf, type MatchProperty, matchProperty } from "../regex/matches";
import { patternOf } from "../regex/regex";
import { coveredBy, hasTemplate, replaced } from "../regex/replace";
import { BEFORE, part, PIECE, positionOf, search } from "../regex/search";
import type { Regex, Value } from "../state/value";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { callPrelude } from "./prelude";

const [EMPTY, ZERO, ALL] = [literal(""), literal(0), literal(-1)];

/** Calls `use` for each regular expression that a value can be, and `otherwise` for anything else. */
function withPattern(
  m: Machine,
  value: Value,
  use: (regex: Regex) => Value,
  otherwise?: (other: Value) => Value,
): Value {
  return m.each(value, (known) => (known.kind === "regex" ? use(known) : (otherwise?.(known) ?? UNREACHABLE)));
}

/** Calls `lower` for the first argument, which is made a pattern with these flags if it is not one. */
function withArgument(use: BuiltinUse, flags: string, lower: (regex: Regex, text: Expr) => Value): Value {
  const { m, site } = use;
  const withText = (regex: Regex): Value => lower(regex, shared(use.self));
  return withPattern(m, use.value(0), withText, (other) =>
    withPattern(m, constructed(m, other, literal(flags), site), withText),
  );
}

function requireGlobal({ flags }: Regex, method: string): void {
  if (!flags.includes("g")) refuse("regex-unsupported", `${method}() throws without the g flag`, "add the flag");
}

function executed(m: Machine, regex: Regex, text: Expr): Value {
  const { isFound, match } = nextMatch(m, regex, text);
  return mergeValues(isFound, matchOf(m, regex, match), literal(null));
}

function replaceMethod(primitive: "replaceFirst" | "replaceAll", samples: Builtin["samples"]): Builtin {
  return {
    samples,
    lower: (use) =>
      withPattern(
        use.m,
        use.value(0),
        (regex) => {
          if (primitive === "replaceAll") requireGlobal(regex, primitive);
          return replaced(use, regex);
        },
        () =>
          hasTemplate(use)
            ? call(primitive, use.self, use.string(0), use.string(1))
            : callPrelude(
                use,
                "strings",
                "replaceWith",
                use.self,
                use.string(0),
                use.value(1),
                literal(primitive === "replaceAll"),
              ),
      ),
  };
}

function splitBy(given: Regex, text: Expr): Expr {
  const regex = { ...given, flags: given.flags.replace("y", "") };
  const pattern = patternOf(regex);
  // An empty match does not split at the end of the text, nor where the previous match ended.
  const isSolid = pattern !== undefined && !canBeEmpty(pattern);
  const source = isSolid ? regex.source : call("joinTexts", literal("(?=[^])(?:"), regex.source, literal(")"));
  const { rows, valuesOf } = search({ ...regex, source }, text, { count: "all" }).pieces;
  const splitting = isSolid ? rows : filtered(rows, (piece) => not(equals(part(piece, PIECE), EMPTY)), "piece");
  const { clause, item, index } = over(splitting, "piece");
  const kept = call("concat", list([part(item, BEFORE)]), call("slice", valuesOf(item, index), literal(1)));
  const last = call("textSlice", text, call("textLength", coveredBy(rows)));
  const parts = call("concat", flatCollect([clause], kept), list([last]));
  return isSolid ? parts : conditional(and(equals(text, EMPTY), hasMatch(regex, EMPTY)), list([]), parts);
}

export const STRING_PATTERN_METHODS: Builtins = {
  split: {
    samples: ["s.split(t)", 's.split(",", 2)', "s.split(/\\s*,\\s*/)", "s.split(/(-)|,/)", "s.split(/(?=\\d)/)"],
    note: 'split("") does not split a surrogate pair.',
    lower(use) {
      if (!use.has(0)) return newArray([use.self]);
      const all = withPattern(
        use.m,
        use.value(0),
        (regex) => splitBy(regex, shared(use.self)),
        () => call("split", use.self, use.string(0)),
      );
      const parts = peek(use.m, all);
      return allocate(
        use.has(1) ? call("slice", parts, ZERO, call("shiftRightUnsigned", use.position(1, ALL), ZERO)) : parts,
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
    "s.replaceAll('a', (match, at: number) => match + at)",
    "s.replaceAll(/(?<d>\\d)/g, '<$<d>>')",
  ]),
  match: {
    samples: ["s.match(/^(\\w+)(?:-(\\w*))?/)", "s.match(/\\w+/g)", "s.match(/(?<digits>\\d+)/)?.groups?.digits"],
    lower: (use) =>
      withArgument(use, "", (regex, text) => {
        if (!regex.flags.includes("g")) return executed(use.m, regex, text);
        writeLastIndex(use.m, regex, ZERO);
        const { rows, valuesOf } = search(regex, text, { count: "all" }).matches;
        const matches = shared(rows);
        const strings = allocate(mapped(matches, (match, index) => part(valuesOf(match, index), 0), "match"));
        return mergeValues(isNonEmpty(matches), strings, literal(null));
      }),
  },
  matchAll: {
    samples: ["[...s.matchAll(/(\\w)(\\d)?/g)].map(([, letter, digit]) => `${letter}${digit}`)"],
    lower: (use) =>
      withArgument(use, "g", (regex, input) => {
        const { m } = use;
        requireGlobal(regex, "matchAll");
        const found = search(regex, input, { count: "all", from: startOf(m, regex) });
        const { rows, valuesOf } = found.matches;
        const matchAt = (row: Expr, at: Expr): Expr =>
          asItem(m, matchOf(m, regex, { values: valuesOf(row, at), index: positionOf(found, at), input }));
        return use.iterator(mapped(rows, matchAt, "match"));
      }),
  },
  search: {
    samples: ["s.search(/\\d|$/)", "s.search(/-/)"],
    lower: (use) =>
      withArgument(use, "", (regex, text) => {
        const found = search(regex, text, { count: "first" });
        const { isFound, match } = firstOf({ ...found, matches: found.pieces }, text);
        return conditional(isFound, match.index, literal(-1));
      }),
  },
};

function propertyOf(sample: string, read: (regex: Regex, m: Machine) => Expr): Builtin {
  return { samples: [sample], property: (m, value) => withPattern(m, value, (regex) => read(regex, m)) };
}

const FLAGS = { global: "g", ignoreCase: "i", multiline: "m", dotAll: "s", unicode: "u", sticky: "y" };

export const REGEXP_METHODS: Builtins = {
  test: {
    samples: ["/^[a-z]+(-\\d+)?$/i.test(s)", "/-/g.test(s)", "/\\s.\\S/u.test(s)", "/^(?!kube-)\\w/m.test(s)"],
    lower: (use) =>
      withPattern(use.m, use.receiver, (regex) => {
        if (!regex.lastIndex) return hasMatch(regex, use.string(0));
        const text = shared(use.string(0));
        const next = nextMatch(use.m, regex, text);
        return isLiteral(next.search.from, 0) ? hasMatch(regex, text) : next.isFound;
      }),
  },
  exec: {
    samples: ["/(\\d+)|(-)/.exec(s)", "/-/.exec(s)?.index"],
    lower: (use) => withPattern(use.m, use.receiver, (regex) => executed(use.m, regex, shared(use.string(0)))),
  },
  lastIndex: {
    ...propertyOf("[/\\w+/g].map((word) => word.test(s) && word.lastIndex)", (regex, m) => readLastIndex(m, regex)),
    note: "A module's pattern does not remember it from one request to the next.",
  },
  source: propertyOf("/a.b/.source", sourceOf),
  flags: propertyOf("/a/ig.flags", ({ flags }) => literal(flags)),
  ...Object.fromEntries(
    Object.entries(FLAGS).map(([name, flag]) => [
      name,
      propertyOf(`/a/gi.${name}`, ({ flags }) => literal(flags.includes(flag))),
    ]),
  ),
  toString: { samples: ["/a.b/i.toString()"], lower: (use: BuiltinUse) => withPattern(use.m, use.receiver, printed) },
};

function ofMatch(name: MatchProperty, sample: string): Builtin {
  return {
    samples: [`[...s.matchAll(/(?<digit>\\d)/g)].map((match) => ${sample})`],
    note: "Only a match has it.",
    property: (m, array) => matchProperty(m, array, name),
  };
}

export const MATCH_PROPERTIES: Builtins = {
  index: ofMatch("index", "match.index"),
  groups: ofMatch("groups", "match.groups?.digit"),
  input: ofMatch("input", "match.input"),
};

export const NEW_REGEXP: Builtin = {
  samples: ["new RegExp(`^${['a', 'b'].join('|')}`, 'i').test(s)", "new RegExp(`^\\\\w+${t}`).test(s)"],
  note: "The flags must be one of a few constants.",
  lower: (use) => constructed(use.m, use.value(0), use.expr(1, ABSENT), use.site),
};
