// CEL can find a match, but not its groups. They are recovered from the matched string, by cutting it where one part of
// the pattern ends and the next starts.
import { areDisjoint, type CharacterSet, printSet, unionOf } from "../regex/character-sets";
import { printRe2 } from "../regex/print";
import {
  alphabetOf,
  canBeEmpty,
  captureCount,
  edgeOf,
  group,
  type Group,
  type Node,
  nodesIn,
  type Repeat,
  type Sequence,
  widthOf,
} from "../regex/syntax";
import { inexpressible } from "./lowering";
import { bind, indexesOf, mapped } from "./macros";
import { derived } from "./names";
import { find, matches } from "./numbers";
import { charactersOf } from "./strings";
import { and, at, binary, equals, list, method, number, size, string, type Term, ternary } from "./syntax";

/** A list of the match followed by its groups, with "" for a group that took no part. */
export function withGroups({ alternatives }: Group, match: Term): Term {
  // The anchors at the ends of the only alternative hold already.
  const [only, other] = alternatives;
  const isSolid = ({ kind }: Node): boolean => kind !== "anchor";
  const trimmed =
    only && !other ? [only.slice(only.findIndex(isSolid), only.findLastIndex(isSolid) + 1)] : alternatives;
  return groupsOfNode({ ...group(...trimmed), number: 0 }, match);
}

export function ambiguous(): never {
  return inexpressible(
    "it reads the groups of a pattern in which CEL cannot find where each one ends; write (?:…) for those that it does not read, or use split",
  );
}

const blanks = (count: number): Term => list(Array.from({ length: count }, () => string("")));
const before = (text: Term, end: Term): Term => method(text, "substring", "string", number(0), end);
const after = (text: Term, start: Term): Term => method(text, "substring", "string", start);
const minus = (left: Term, right: Term): Term => binary(left, "-", right, "int");

export function concatenated(...lists: readonly Term[]): Term {
  const [first = list([]), ...rest] = lists.filter((one) => one.kind !== "list" || one.parts.length > 0);
  return rest.reduce(
    (all, one) =>
      all.kind === "list" && one.kind === "list" ? list([...all.parts, ...one.parts]) : binary(all, "+", one, all.type),
    first,
  );
}

/** An anchor looks beyond the string that is being cut, so a part that has one cannot be tested. */
function sourceOf(items: Sequence): string {
  return nodesIn(group(items)).some(({ kind }) => kind === "anchor") ? ambiguous() : printRe2(group(items));
}

const isAll = (text: Term, items: Sequence): Term => matches(text, `^${sourceOf(items)}$`);

/** The result for the first alternative that lets `rest` match the remainder of the string. */
function chosen(options: readonly Sequence[], rest: Sequence, text: Term, use: (index: number) => Term): Term {
  return options
    .slice(0, -1)
    .reduceRight(
      (later, items, index) => ternary(isAll(text, [...items, ...rest]), use(index), later),
      use(options.length - 1),
    );
}

/** The groups inside a node, given the string that it matched. */
function groupsOfNode(node: Node, given: Term): Term {
  if (captureCount(node) === 0) return list([]);
  return bind("part", given, (text) => {
    if (node.kind === "repeat") {
      const inner = groupsOfNode(node.body, node.max > 1 ? lastIteration(node, text) : text);
      return canBeEmpty(node) ? ternary(equals(text, string("")), blanks(captureCount(node)), inner) : inner;
    }
    if (node.kind !== "group") return ambiguous();
    const own = list(node.number === undefined ? [] : [text]);
    const { alternatives } = node;
    if (captureCount(group(...alternatives)) === 0) return own;
    const others = (from: number, to?: number): Term => blanks(captureCount(group(...alternatives.slice(from, to))));
    const ofAlternative = (index: number): Term =>
      concatenated(others(0, index), groupsOfSequence(alternatives[index] ?? [], text), others(index + 1));
    return concatenated(own, chosen(alternatives, [], text, ofAlternative));
  });
}

function groupsOfSequence(items: Sequence, given: Term): Term {
  const first = items.findIndex((item) => captureCount(item) > 0);
  const [only, other] = items;
  if (!only || first < 0) return list([]);
  if (!other) return groupsOfNode(only, given);
  const [head, rest] = [items.slice(0, Math.max(1, first)), items.slice(Math.max(1, first))];
  return bind("rest", given, (text) =>
    bind("end", lengthOf(head, rest, text), (end) =>
      concatenated(groupsOfSequence(head, before(text, end)), groupsOfSequence(rest, after(text, end))),
    ),
  );
}

function lastIteration(repeat: Repeat, text: Term): Term {
  if (fixedWidthOf([repeat.body]) === undefined && !isDeterministic(repeat, [])) ambiguous();
  const iterations = method(text, "findAll", "list<string>", string(sourceOf([repeat.body])));
  return bind("iterations", iterations, (all) => at(all, minus(size(all), number(1))));
}

function fixedWidthOf(items: Sequence): number | undefined {
  const [min, max] = widthOf(group(items));
  return min === max ? min : undefined;
}

/** How many characters `head` takes of a string that is all matched by `head` and then `rest`. */
function lengthOf(head: Sequence, rest: Sequence, text: Term): Term {
  const [width, restWidth] = [fixedWidthOf(head), fixedWidthOf(rest)];
  if (width !== undefined) return number(width);
  if (restWidth !== undefined) return restWidth === 0 ? size(text) : minus(size(text), number(restWidth));
  const [own, following] = [alphabetOf(group(head)), alphabetOf(group(rest))];
  if (areDisjoint(own, edgeOf(group(rest), "first"))) return size(find(text, `^${printSet(own)}*`));
  if (areDisjoint(edgeOf(group(head), "last"), following))
    return minus(size(text), size(find(text, `${printSet(following)}*$`)));

  // The string can be cut in several places, so this follows the order in which a matcher tries them.
  const [node, ...others] = head;
  if (node && others.length > 0) {
    return bind("start", lengthOf([node], [...others, ...rest], text), (start) =>
      bind("rest", after(text, start), (left) => binary(start, "+", lengthOf(others, rest, left), "int")),
    );
  }
  if (node?.kind === "repeat" && node.max > 1) return lengthOfRepeat(node, rest, text);
  const options = node?.kind === "repeat" ? optionsOf(node) : node?.kind === "group" ? node.alternatives : ambiguous();
  return chosen(options, rest, text, (index) => lengthOf(options[index] ?? [], rest, text));
}

function optionsOf({ body, min, isGreedy }: Repeat): Sequence[] {
  return min > 0 ? [[body]] : isGreedy ? [[body], []] : [[], [body]];
}

function lengthOfRepeat(repeat: Repeat, rest: Sequence, text: Term): Term {
  if (fixedWidthOf([repeat.body]) === undefined && !isDeterministic(repeat, [])) ambiguous();
  const positions = binary(indexesOf(charactersOf(text)), "+", list([size(text)]), "list<int>");
  const cuts = mapped(positions, derived("cut"), (cut) => ({
    test: and(isAll(after(text, cut), rest), isAll(before(text, cut), [repeat])),
    value: cut,
  }));
  if (!repeat.isGreedy) return method(cuts, "min", "int");
  // Trying every cut takes quadratic time, and the longest usually fits.
  return bind("longest", size(find(text, `^${sourceOf([repeat])}`)), (longest) =>
    ternary(isAll(after(text, longest), rest), longest, method(cuts, "max", "int")),
  );
}

/** Whether the next character decides each choice, and going on is preferred. Then the longest match is tried first. */
function isDeterministic(node: Node, following: CharacterSet): boolean {
  if (node.kind === "repeat") {
    const first = edgeOf(node.body, "first");
    const isDecided = node.min === node.max || (node.isGreedy && areDisjoint(first, following));
    const afterBody = node.max > 1 ? unionOf([first, following]) : following;
    return isDecided && !canBeEmpty(node.body) && isDeterministic(node.body, afterBody);
  }
  if (node.kind !== "group") return node.kind === "characters";
  const { alternatives } = node;
  return alternatives.every((items, index) => {
    const earlier = edgeOf(group(...alternatives.slice(0, index)), "first");
    if (alternatives.length > 1 && (canBeEmpty(group(items)) || !areDisjoint(earlier, edgeOf(group(items), "first"))))
      return false;
    return items.every((item, position) => {
      const rest = group(items.slice(position + 1));
      return isDeterministic(item, unionOf([edgeOf(rest, "first"), canBeEmpty(rest) ? following : []]));
    });
  });
}
