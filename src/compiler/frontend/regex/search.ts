// Finds the matches of a regular expression: with RE2 where that means the same, and by backtracking elsewhere.
import { ABSENT, list, literal } from "../../../model/ir/constants";
import { type Expr, isLiteral } from "../../../model/ir/expr";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { equals } from "../../ir/logic";
import { conditional, defined, shared } from "../../ir/values";
import { type Captures, capturesOf, repeatsNothing } from "../../regex/captures";
import { fitsRe2 } from "../../regex/print";
import { canBeEmpty, hasAnchor, type Pattern } from "../../regex/syntax";
import type { Regex } from "../state/value";
import { extendedSourceOf, patternOf } from "./regex";

/** A list with a row for each match. */
export interface Rows {
  readonly rows: Expr;
  /** A list of the match and its groups. It is a list literal if the pattern is a constant. */
  readonly valuesOf: (row: Expr, index: Expr) => Expr;
}

export interface Search {
  /** RE2 returns no positions, so a piece captures a match together with the string before it. */
  readonly pieces: Rows;
  /** The same matches, which may be cheaper to find without their positions. */
  readonly matches: Rows;
  readonly from: Expr;
}

export interface Extent {
  readonly count: "first" | "all";
  /** The position to start at, which is not negative. */
  readonly from?: Expr;
}

/** The places in a piece. Its first item is the string before the match followed by the match. */
export const [PIECE, BEFORE, MATCH] = [0, 1, 2];

const [EMPTY, ZERO] = [literal(""), literal(0)];

export const part = (row: Expr, index: number): Expr => defined(call("item", row, literal(index)));

/** RE2's line anchors know only the line feed. */
export const hasOtherLineEnds = (text: Expr): Expr => call("matches", literal(String.raw`[\r\x{2028}\x{2029}]`), text);

export function search(regex: Regex, text: Expr, { count, from = ZERO }: Extent): Search {
  const request = { text, from, limit: literal(count === "all" ? -1 : 1), isSticky: regex.flags.includes("y") };
  const pattern = patternOf(regex);
  const general = byBacktracking(regex, pattern, request);
  const isPlain = isLiteral(from, 0) && !request.isSticky;
  // RE2 skips an empty match that follows another match.
  const fits = pattern && fitsRe2(pattern) && !repeatsNothing(pattern);
  const direct = fits && (count === "first" || (isPlain && !canBeEmpty(pattern)));
  let pieces = direct ? piecesByRe2(pattern, request, general) : general;

  const hasLineAnchor = direct && hasAnchor(pattern, "line start", "line end");
  if (hasLineAnchor)
    pieces = { ...general, rows: shared(conditional(hasOtherLineEnds(text), general.rows, laidOut(pieces))) };
  if (!isLiteral(from, 0) && (!pattern || canBeEmpty(pattern))) {
    const isInside = call("lessOrEqual", from, call("textLength", text));
    pieces = { ...pieces, rows: shared(conditional(isInside, pieces.rows, list([]))) };
  }
  if (!direct || !isPlain || hasLineAnchor) return { pieces, matches: pieces, from };
  const captures = capturesOf(pattern);
  const rows = call("submatches", literal(captures.source), text, request.limit);
  return { pieces, matches: { rows, valuesOf: re2Values(captures, 0, general) }, from };
}

interface Request {
  readonly text: Expr;
  readonly from: Expr;
  readonly limit: Expr;
  readonly isSticky: boolean;
}

function byBacktracking(regex: Regex, pattern: Pattern | undefined, { text, from, limit, isSticky }: Request): Rows {
  const rows = shared(call("backtrack", extendedSourceOf(regex), text, from, limit, literal(isSticky)));
  if (!pattern) return { rows, valuesOf: (row) => call("slice", row, literal(MATCH)) };
  const groupsOf = (row: Expr): Expr[] =>
    capturesOf(pattern).groups.map(({ witness }, at) =>
      witness === undefined ? part(row, MATCH + 1 + at) : call("item", row, literal(MATCH + 1 + at)),
    );
  return { rows, valuesOf: (row) => list([part(row, MATCH), ...groupsOf(row)]) };
}

function piecesByRe2(pattern: Pattern, { text, from, limit, isSticky }: Request, general: Rows): Rows {
  const captures = capturesOf(pattern);
  const valuesOf = re2Values(captures, MATCH, general);
  const source = `(${isSticky ? "" : "(?s:.*?)"})(${captures.source})`;
  const found = (prefix: string, start: Expr): Expr =>
    call("submatches", literal(prefix + source), isLiteral(start, 0) ? text : call("textSlice", text, start), limit);
  const rows = found(isSticky ? "^" : "", from);
  if (isLiteral(from, 0) || !hasAnchor(pattern, "start", "line start", "boundary", "no boundary"))
    return { rows: shared(rows), valuesOf };

  // These anchors look at the character before the position, so the slice keeps it.
  const withContext = found("^(?s:.)", call("subtract", from, literal(1)));
  const either = conditional(equals(from, ZERO), found(isSticky ? "^" : "", ZERO), withContext);
  return { ...general, rows: shared(laidOut({ rows: either, valuesOf })) };
}

/** The match is RE2's group number `offset`. Only a policy that reads an unreadable group pays for backtracking. */
function re2Values({ groups }: Captures, offset: number, general: Rows): Rows["valuesOf"] {
  return (row, position) => {
    const values = groups.map(({ index, witness, isUnreadable }, at) => {
      if (isUnreadable) return call("item", defined(call("item", general.rows, position)), literal(MATCH + 1 + at));
      const text = part(row, offset + index);
      return witness === undefined ? text : conditional(equals(part(row, offset + witness), EMPTY), ABSENT, text);
    });
    return list([part(row, offset), ...values]);
  };
}

/** RE2's pieces in the layout of the backtracking matcher's. */
function laidOut({ rows, valuesOf }: Rows): Expr {
  const piece = (row: Expr, index: Expr): Expr => {
    const [before, match] = [part(row, BEFORE), part(row, MATCH)];
    return call("concat", list([call("joinTexts", before, match), before]), valuesOf(row, index));
  };
  return mapped(rows, piece, "piece");
}

/** The position of the match with this index. */
export function positionOf({ pieces: { rows }, from }: Search, index: Expr): Expr {
  const lengths = shared(mapped(rows, (piece) => call("textLength", part(piece, PIECE)), "piece"));
  const earlier = isLiteral(index, 0) ? ZERO : call("sum", call("slice", lengths, ZERO, index));
  const skipped = call("textLength", part(defined(call("item", rows, index)), BEFORE));
  return call("add", call("add", from, earlier), skipped);
}
