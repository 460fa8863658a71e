// Tests whether a pattern matches at all. That does not depend on where a match starts or ends, so lookaround at either
// end can become part of the match, or a test of its own. The result is fast, and CEL can express it.
import { literal, TRUE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { call, isNonEmpty } from "../../ir/calls";
import { and, not, or } from "../../ir/logic";
import { conditional, shared } from "../../ir/values";
import { complementOf, LINE_ENDS } from "../../regex/character-sets";
import { fitsRe2, printRe2 } from "../../regex/print";
import { anchor, characters, group, hasAnchor, isAnchor, type Node, type Sequence } from "../../regex/syntax";
import type { Regex } from "../state/value";
import { extendedSourceOf, patternOf } from "./regex";
import { hasOtherLineEnds, search } from "./search";

export function hasMatch(regex: Regex, text: Expr): Expr {
  const pattern = patternOf(regex);
  const bySearch = (subject: Expr): Expr => isNonEmpty(search(regex, subject, { count: "first" }).matches.rows);
  const isSticky = regex.flags.includes("y");
  if (pattern) {
    const alternatives = pattern.alternatives.map((items) => (isSticky ? [anchor("start"), ...items] : items));
    return byRe2(alternatives, text) ?? bySearch(shared(text));
  }
  const [source, subject] = [extendedSourceOf(regex), shared(text)];
  if (isSticky) return bySearch(subject);
  const fits = and(call("isRegular", source), regex.flags.includes("m") ? not(hasOtherLineEnds(subject)) : TRUE);
  return conditional(fits, call("matches", source, subject), bySearch(subject));
}

type Edge = "start" | "end";

/** Puts a sequence in the order that leads from this edge inwards, or back. */
const fromEdge = (edge: Edge, items: Sequence): Sequence => (edge === "start" ? items : items.toReversed());

function byRe2(alternatives: readonly Sequence[], text: Expr): Expr | undefined {
  const plain = group(...alternatives.map((items) => consuming("end", consuming("start", items))));
  if (fitsRe2(plain) && !hasAnchor(plain, "line start", "line end"))
    return call("matches", literal(printRe2(plain)), text);
  const [only, other] = alternatives;
  const subject = shared(text);
  if (only && !other) return separately("start", only, subject) ?? separately("end", only, subject);
  const tests = alternatives.map((items) => byRe2([items], subject));
  return tests.every((test) => test !== undefined) ? or(...tests) : undefined;
}

/** `^(?!a)b` matches if `^a` does not and `^b` does. */
function separately(edge: Edge, items: Sequence, text: Expr): Expr | undefined {
  const [first, second, ...rest] = fromEdge(edge, items);
  if (!isAnchor(first, edge) || second?.kind !== "lookaround" || second.isBehind !== (edge === "end")) return undefined;
  const anchored = (inwards: Sequence): Sequence => fromEdge(edge, [anchor(edge), ...inwards]);
  const inside = byRe2(
    second.alternatives.map((alternative) => anchored(fromEdge(edge, alternative))),
    text,
  );
  const others = rest.length === 0 ? TRUE : byRe2([anchored(rest)], text);
  return inside && others && and(second.isNegated ? not(inside) : inside, others);
}

/** Makes what looks outwards from an edge consume the characters that it looks at. */
function consuming(edge: Edge, items: Sequence): Sequence {
  const [outermost, ...rest] = fromEdge(edge, items);
  return outermost ? fromEdge(edge, [consumed(edge, outermost), ...rest]) : items;
}

function consumed(edge: Edge, node: Node): Node {
  if (isAnchor(node, `line ${edge}`)) return group([anchor(edge)], [characters(LINE_ENDS)]);
  const looksOutwards = node.kind === "lookaround" && node.isBehind === (edge === "start");
  if (node.kind === "group" || (looksOutwards && !node.isNegated))
    return group(...node.alternatives.map((items) => consuming(edge, items)));
  const [only, other] = looksOutwards ? node.alternatives : [];
  return (only && !other ? anythingBut(edge, fromEdge(edge, only).toReversed()) : undefined) ?? node;
}

/** Matches unless these characters, listed from the match outwards, are next to it. */
function anythingBut(edge: Edge, [nearest, ...further]: Sequence): Node | undefined {
  if (nearest?.kind !== "characters") return undefined;
  const differing = [[anchor(edge)], [characters(complementOf(nearest.set))]];
  if (further.length === 0) return group(...differing);
  const later = anythingBut(edge, further);
  return later && group(...differing, fromEdge(edge, [later, nearest]));
}
