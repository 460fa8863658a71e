// Regular expression matching and string replacement.
import { RE2JS } from "re2js";
import { memoized } from "../../support/memo";
import { type Expr, operand, stringLiteralOf, unnamed } from "../../model/ir/expr";
import { parsePattern, UnsupportedPattern } from "../regex/parse";
import { toJavaScript } from "../regex/print";
import type { Pattern } from "../regex/syntax";
import { ambiguous, concatenated, withGroups } from "./groups";
import { type Lowering, unsupported } from "./lowering";
import { bind, fieldOr, mapped } from "./macros";
import { derived, INDEX, ITEM } from "./names";
import { asInt } from "./numbers";
import { asString, charactersOf, joined } from "./strings";
import {
  at,
  binary,
  call,
  equals,
  FALSE,
  isIn,
  list,
  map,
  method,
  number,
  size,
  type Term,
  ternary,
  string,
  TRUE,
} from "./syntax";
import { localeCompare } from "./collation";

/** The API server rejects a whole policy if it contains an invalid literal pattern. */
function isInvalid(pattern: Expr): boolean {
  return !compiles(stringLiteralOf(unnamed(pattern)) ?? "");
}

const compiles = memoized((pattern: string): boolean => {
  try {
    RE2JS.compile(pattern);
    return true;
  } catch {
    return false;
  }
});

/** Expands the `$` tokens of a replacement string, looking each one up in `table`. */
function expanded(template: Term, tokens: readonly string[], table: Term): Term {
  const longestFirst = tokens.toSorted((a, b) => b.length - a.length).map((token) => RE2JS.quote(token));
  const pattern = string([...longestFirst, "[^$]+", "[$]"].join("|"));
  const parts = method(asString(template), "findAll", "list<string>", pattern);
  return bind("tokens", table, (known) =>
    method(
      mapped(parts, derived("part"), (part) => fieldOr(known, [part], part)),
      "join",
      "string",
    ),
  );
}

/** Joins the pieces of a string that was split at `old`, with the expansion of `now` between them. */
function rejoined(pieces: Term, old: Term, now: Term): Term {
  return bind("pieces", pieces, (all) => {
    const each = mapped(all, [INDEX, derived("piece")], (piece, index) => {
      const side = (operator: "<" | ">="): Term => {
        const kept = mapped(all, [INDEX, ITEM], (value, position) => ({
          test: binary(position, operator, index),
          value,
        }));
        return method(kept, "join", "string", old);
      };
      const values = { $$: string("$"), "$&": old, "$`": side("<"), "$'": side(">=") };
      const table = map(Object.entries(values).map(([token, value]) => [string(token), value]));
      return ternary(equals(index, number(0)), piece, joined([expanded(now, Object.keys(values), table), piece]));
    });
    return method(each, "join", "string");
  });
}

function replacing(which: "first" | "all"): Lowering {
  const limit = (maxCount: number): Term[] => (which === "first" ? [number(maxCount)] : []);
  const literally = (whole: Term, old: Term, now: Term): Term =>
    method(whole, "replace", "string", old, now, ...limit(1));
  const piecesOf = (whole: Term, old: Term): Term => {
    const edge = list([string("")]);
    const rest = which === "first" ? list([whole]) : binary(charactersOf(whole), "+", edge, edge.type);
    return ternary(
      equals(old, string("")),
      binary(edge, "+", rest, edge.type),
      method(whole, "split", "list<string>", old, ...limit(2)),
    );
  };
  return ({ args }, subject, wanted, replacement) => {
    if (stringLiteralOf(operand(args, 2))?.includes("$") === false)
      return literally(asString(subject), asString(wanted), replacement);
    return bind("whole", call("string", "string", asString(subject)), (whole) =>
      bind("old", asString(wanted), (old) =>
        bind("now", asString(replacement), (now) =>
          ternary(
            method(now, "contains", "bool", string("$")),
            rejoined(piecesOf(whole, old), old, now),
            literally(whole, old, now),
          ),
        ),
      ),
    );
  };
}

/** The pattern that the front end uses to capture each match together with the characters before it. */
const WITH_PREFIX_GROUP = /^\(\(\?s:\.\*\?\)\)\((.*)\)$/s;

function syntaxOf(source: string): Pattern {
  try {
    return parsePattern(toJavaScript(source), "u");
  } catch (error) {
    if (error instanceof UnsupportedPattern) return ambiguous();
    throw error;
  }
}

/** The characters before each match come from a second pattern with a lazy prefix. */
const submatches: Lowering = ({ args }, _, subject, maxCount) => {
  const source = stringLiteralOf(operand(args, 0)) ?? ambiguous();
  const inner = WITH_PREFIX_GROUP.exec(source)?.[1];
  const pattern = inner ?? source;
  const syntax = RE2JS.compile(pattern).groupCount() > 0 ? syntaxOf(pattern) : undefined;
  const valuesOf = (match: Term): Term => (syntax ? withGroups(syntax, match) : list([match]));
  const findAll = (whole: Term, wanted: string): Term =>
    method(whole, "findAll", "list<string>", string(wanted), asInt(maxCount));
  if (inner === undefined) return mapped(findAll(asString(subject), pattern), derived("match"), valuesOf);
  return bind("whole", asString(subject), (whole) =>
    bind("matches", findAll(whole, pattern), (found) =>
      mapped(findAll(whole, `(?s:.*?)(?:${pattern})`), [INDEX, derived("piece")], (piece, index) => {
        const before = method(
          piece,
          "substring",
          "string",
          number(0),
          binary(size(piece), "-", size(at(found, index)), "int"),
        );
        return concatenated(list([piece, before]), valuesOf(at(found, index)));
      }),
    ),
  );
};

const translating = unsupported("new RegExp of a run-time string", "use matchesPattern");

export const PATTERNS = {
  matches: ({ args }, pattern, subject): Term =>
    isInvalid(operand(args, 0)) ? FALSE : method(asString(subject), "matches", "bool", asString(pattern)),
  // An invalid pattern is an evaluation error here, which denies the request just as the policy's failure would.
  isPattern({ args }, pattern): Term {
    if (stringLiteralOf(unnamed(operand(args, 0))) !== undefined) return isInvalid(operand(args, 0)) ? FALSE : TRUE;
    return isIn(method(string(""), "matches", "bool", asString(pattern)), list([TRUE, FALSE]));
  },
  submatches,
  localeCompare,
  translatePattern: translating,
  isRegular: translating,
  backtrack: unsupported(
    "a pattern that needs backtracking",
    "avoid lookaround, backreferences and the m flag, or use test",
  ),
  replaceFirst: replacing("first"),
  replaceAll: replacing("all"),
  expand({ args }, template, table): Term {
    const tokens = unnamed(operand(args, 1));
    if (tokens.kind !== "record") return ambiguous();
    return expanded(template, tokens.keys, table);
  },
} satisfies Record<string, Lowering>;
