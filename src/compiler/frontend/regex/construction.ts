// `new RegExp`, and the methods that turn a string into a pattern.
import ts from "typescript";
import { fromConstant, literal, TRUE, UNREACHABLE } from "../../../model/ir/constants";
import { argumentsOf, type Expr, stringLiteralOf, unnamed } from "../../../model/ir/expr";
import { canBe, STRING, stringValues } from "../../../model/ir/types";
import { untranslatableSyntax } from "../../../model/run-time-patterns";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { equals, isAbsent } from "../../ir/logic";
import { conditional, field, otherwise, shared } from "../../ir/values";
import { nativePattern } from "../../regex/parse";
import { refuse, refuseUnless } from "../compile-error";
import { toString } from "../expressions/conversions";
import { createdAt } from "../state/allocation-sites";
import { peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { Cell, type Regex, type Value } from "../state/value";
import { newRegex, translationOf } from "./regex";
import { part } from "./search";

/** `new RegExp(given, flags)`. The arguments of the call at `site` are those two, or only the first. */
export function constructed(m: Machine, given: Value, flags: Expr, site: ts.Node): Value {
  return m.each(given, (known) => {
    const isCopy = known.kind === "regex";
    const source = isCopy ? known.source : shared(toString(m, otherwise(peek(m, known), literal("")), site));
    const wanted = shared(toString(m, otherwise(flags, literal(isCopy ? known.flags : "")), site));
    const choices = possibleStrings(wanted);
    if (!choices) refuse("regex-dynamic", "these flags are not known until run time");
    const isChecked = !isCopy || !canBe(flags.type, "undefined");
    const withFlags = ([first = "", ...others]: readonly string[]): Value => {
      const create = (): Value =>
        createdAt(
          m,
          site,
          isChecked ? validated(m, source, first, site) : newRegex(m, source, first, site),
          Cell.latest,
        );
      return others.length === 0 ? create() : m.branch(equals(wanted, literal(first)), create, () => withFlags(others));
    };
    return withFlags(choices);
  });
}

function possibleStrings(given: Expr): readonly string[] | undefined {
  const expr = unnamed(given);
  const parts = argumentsOf(expr, "joinTexts")?.map(possibleStrings);
  if (!parts?.every((values) => values !== undefined)) return stringValues(expr.type);
  return parts.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)));
}

function validated(m: Machine, source: Expr, flags: string, site: ts.Node): Value {
  const constant = stringLiteralOf(source);
  if (!m.isLoading && m.fallbacks.has("run-time pattern", site)) abortIfUntranslatable(m, source, flags, site);
  // Unrolling a loop or inlining a call may yet make the pattern a constant.
  else if (constant === undefined)
    refuseUnless({ remedies: [["run-time pattern", site]] }, "regex-dynamic", "this pattern is not a constant");

  const native = nativePattern(constant ?? "", flags);
  if (!native) {
    m.failIf(TRUE, site, "SyntaxError");
    return UNREACHABLE;
  }
  if (constant !== undefined) return newRegex(m, literal(native.source), flags, site);
  if (flags.includes("v")) refuse("regex-unsupported", "the v flag needs a constant pattern", "use the u flag");
  m.failIf(isAbsent(translationOf(source, flags)), site, "SyntaxError");
  return newRegex(m, source, flags, site);
}

function abortIfUntranslatable(m: Machine, source: Expr, flags: string, site: ts.Node): void {
  const args = ts.isCallOrNewExpression(site) ? site.arguments : undefined;
  const [first, last] = [args?.[0], args?.at(-1)];
  if (!first || !last) refuse("regex-dynamic", "this pattern is not a constant");
  m.limits.set(first, { kind: "pattern", span: m.spanOf(first), args: { start: first.getStart(), end: last.end } });
  m.abortIf(call("matches", literal(untranslatableSyntax(flags)), source), first.getFirstToken() ?? first);
}

export const ESCAPE_OR_CLASS = String.raw`(?s)\\.|\[(?:\\.|[^\]\\])*\]`;

const LINE_END_ESCAPES = Object.entries({ "\n": "\\n", "\r": "\\r", "\u2028": "\\u2028", "\u2029": "\\u2029" });

/** The `source` property, which escapes whatever could not stand in a literal. */
export function sourceOf({ source }: Regex): Expr {
  if (stringLiteralOf(source) !== undefined) return source;
  const replaced = (text: Expr, lexer: string, replacements: readonly (readonly [string, string])[]): Expr => {
    const table = fromConstant(Object.fromEntries(replacements));
    const tokens = call("submatches", literal(lexer), text, literal(-1));
    const replace = (token: Expr): Expr =>
      conditional(call("hasKey", table, part(token, 0)), field(table, part(token, 0), STRING), part(token, 0));
    return call("join", mapped(tokens, replace, "token"), literal(""));
  };
  const lineEnds = LINE_END_ESCAPES.flatMap(([end, escape]) => [end, `\\${end}`].map((key) => [key, escape] as const));
  const escaped = replaced(replaced(source, `${ESCAPE_OR_CLASS}|.`, [["/", "\\/"]]), String.raw`(?s)\\?.`, lineEnds);
  return conditional(equals(source, literal("")), literal("(?:)"), escaped);
}

/** `String(regex)` */
export function printed(regex: Regex): Expr {
  return call("joinTexts", literal("/"), sourceOf(regex), literal(`/${regex.flags}`));
}
