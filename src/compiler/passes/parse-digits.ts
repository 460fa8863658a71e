// Converts a string that a regular expression has shown to be digits with `parseDigits`, which gives a plain integer.
// The general conversions can give NaN or a fraction, and take dozens of lines in each target.
import { literal } from "../../model/ir/constants";
import { argumentsOf, type Expr, numberLiteralOf, operand, stringLiteralOf, unnamed } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { childrenOf, exprKey, exprsOf } from "../../model/ir/traverse";
import { isOnly } from "../../model/ir/types";
import { call } from "../ir/calls";
import { type Condition, rewriteUnderConditions } from "../ir/conditions";
import { type Digits, digitsAfter, digitsInGroup } from "../ir/digit-patterns";
import { nodesOf } from "../ir/graph";
import { mapChildren } from "../ir/rewrite";
import { conditional } from "../ir/values";

/** Every target holds this many digits exactly. */
const MAX_DIGITS = 15;
const FITS = literal(`^0*\\d{1,${MAX_DIGITS}}$`);

export function parseDigits(program: Program): Program {
  if (!nodesOf(exprsOf(program)).some(conversionIn)) return program;
  return rewriteUnderConditions(program, {
    replace(expr, condition): Expr | undefined {
      const parsed = expr.kind === "call" ? parsedDigits(expr, condition) : undefined;
      if (parsed) return parsed.maxLength <= MAX_DIGITS ? call("parseDigits", parsed.text) : undefined;
      return comparedWithConstant(expr, condition);
    },
  });
}

/** Any number of digits can be compared with a small constant, because a long number is simply greater than it. */
function comparedWithConstant(expr: Expr, condition: Condition): Expr | undefined {
  const isOrdering = expr.kind === "call" && (expr.primitive === "less" || expr.primitive === "lessOrEqual");
  const sides = isOrdering || expr.kind === "equals" ? childrenOf(expr) : [];
  const other = sides.find(({ kind }) => kind !== "literal");
  const parsed = other && parsedDigits(other, condition);
  if (!parsed || parsed.isSigned || parsed.maxLength <= MAX_DIGITS) return undefined;
  if (!sides.some((side) => Math.abs(numberLiteralOf(side) ?? NaN) < 10 ** MAX_DIGITS)) return undefined;
  const comparing = (value: Expr): Expr => mapChildren(expr, (side) => (side === other ? value : side));
  return conditional(
    call("matches", FITS, parsed.text),
    comparing(call("parseDigits", parsed.text)),
    comparing(literal(10 ** MAX_DIGITS)),
  );
}

function conversionIn(expr: Expr): readonly Expr[] | undefined {
  return argumentsOf(expr, "parseNumber") ?? argumentsOf(expr, "parseFloat") ?? argumentsOf(expr, "parseInt");
}

function parsedDigits(expr: Expr, condition: Condition): (Digits & { readonly text: Expr }) | undefined {
  const [text, radix = literal(10)] = conversionIn(expr) ?? [];
  if (!text || ![0, 10].includes(numberLiteralOf(radix) ?? NaN)) return undefined;
  const [shortest] = [captured(text), ...tested(text, condition)]
    .filter((digits) => digits !== undefined)
    .sort((a, b) => Number(a.maxLength > MAX_DIGITS) - Number(b.maxLength > MAX_DIGITS));
  return shortest && { ...shortest, text };
}

/** What each pattern that the string has matched says about it, or about the string whose end it is. */
function tested(text: Expr, { tests }: Condition): (Digits | undefined)[] {
  const [whole, from, to] = argumentsOf(text, "textSlice") ?? [];
  const offsets = new Map([[exprKey(text), 0]]);
  if (whole && from && !to) offsets.set(exprKey(whole), numberLiteralOf(from) ?? -1);
  return tests.map((test) => {
    const [pattern, subject] = argumentsOf(test, "matches") ?? [];
    const [source, offset] = [pattern && stringLiteralOf(pattern), subject && offsets.get(exprKey(subject))];
    return source === undefined || offset === undefined ? undefined : digitsAfter(source, offset);
  });
}

/** Recognizes a group of a pattern's first match. */
function captured(text: Expr): Digits | undefined {
  const [match, group] = argumentsOf(text, "item") ?? [];
  const [matches] = (match && argumentsOf(match, "item")) ?? [];
  const found = matches && argumentsOf(matches, "submatches");
  const pattern = found && stringLiteralOf(unnamed(operand(found, 0)));
  if (!group || pattern === undefined || !isOnly(text.type, "string")) return undefined;
  return digitsInGroup(pattern, numberLiteralOf(group) ?? 0);
}
