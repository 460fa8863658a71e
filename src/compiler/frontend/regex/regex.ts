// The front end's value for a regular expression.
import type ts from "typescript";
import { literal } from "../../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../../model/ir/expr";
import { call } from "../../ir/calls";
import { defined, shared } from "../../ir/values";
import { parsePattern, UnsupportedPattern } from "../../regex/parse";
import { printExtended } from "../../regex/print";
import type { Pattern } from "../../regex/syntax";
import { refuseAt } from "../compile-error";
import { rangeOf } from "../sources";
import type { Machine } from "../state/symbolic-machine";
import { Cell, type Regex } from "../state/value";

const NEGATIVE_ASSERTION = /\\B|\(\?<?!/;

export function newRegex(m: Machine, source: Expr, flags: string, node: ts.Node): Regex {
  const constant = stringLiteralOf(source);
  if (/[uv]/.test(flags) && (constant === undefined || NEGATIVE_ASSERTION.test(constant))) {
    const limit = { kind: "negative assertion", span: m.spanOf(node), pattern: rangeOf(node) } as const;
    m.limits.set(JSON.stringify(limit), limit);
  }
  const lastIndex = /[gy]/.test(flags) ? new Cell(literal(0), "lastIndex") : undefined;
  return { kind: "regex", source, flags: Array.from(flags).sort().join(""), node, lastIndex };
}

export function regexLiteral(m: Machine, node: ts.RegularExpressionLiteral): Regex {
  const end = node.text.lastIndexOf("/");
  return newRegex(m, literal(node.text.slice(1, end)), node.text.slice(end + 1), node);
}

/** The syntax tree, or undefined if the pattern is known only at run time. */
export function patternOf({ source, flags, node }: Regex): Pattern | undefined {
  if (flags.includes("d")) refuseAt(node, "regex-unsupported", "the d flag cannot be compiled", "remove the flag");
  const constant = stringLiteralOf(source);
  try {
    return constant === undefined ? undefined : parsePattern(constant, flags);
  } catch (error) {
    if (error instanceof UnsupportedPattern) refuseAt(node, "regex-unsupported", error.message, error.help);
    throw error;
  }
}

/** The translation of a run-time pattern, which is undefined if it is not valid. */
export function translationOf(source: Expr, flags: string): Expr {
  return shared(call("translatePattern", source, literal(flags.replace(/[gy]/g, ""))));
}

/** The pattern in the syntax of the backtracking matcher. */
export function extendedSourceOf(regex: Regex): Expr {
  const pattern = patternOf(regex);
  return pattern ? literal(printExtended(pattern)) : defined(translationOf(regex.source, regex.flags));
}
