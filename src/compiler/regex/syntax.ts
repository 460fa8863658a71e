// The syntax tree of a regular expression, with its flags already applied, and what can be read from it.
import { type CharacterSet, unionOf } from "./character-sets";

export type Node = Characters | Anchor | Group | Repeat | Lookaround | Backreference;
export type Sequence = readonly Node[];

/** Matches one character. */
export interface Characters {
  readonly kind: "characters";
  readonly set: CharacterSet;
}

export interface Anchor {
  readonly kind: "anchor";
  readonly at: "start" | "end" | "line start" | "line end" | "boundary" | "no boundary";
}

export interface Group {
  readonly kind: "group";
  readonly alternatives: readonly Sequence[];
  /** Set for a capturing group. */
  readonly number?: number;
}

export interface Repeat {
  readonly kind: "repeat";
  readonly body: Node;
  readonly min: number;
  readonly max: number;
  readonly isGreedy: boolean;
}

export interface Lookaround {
  readonly kind: "lookaround";
  readonly alternatives: readonly Sequence[];
  readonly isBehind: boolean;
  readonly isNegated: boolean;
}

export interface Backreference {
  readonly kind: "backreference";
  readonly number: number;
  readonly ignoresCase: boolean;
}

export interface Pattern extends Group {
  /** The name of each capturing group, or "". */
  readonly names: readonly string[];
}

export const characters = (set: CharacterSet): Characters => ({ kind: "characters", set });
export const anchor = (at: Anchor["at"]): Anchor => ({ kind: "anchor", at });
export const group = (...alternatives: readonly Sequence[]): Group => ({ kind: "group", alternatives });

/** A node and all its descendants. */
export function nodesIn(node: Node): Node[] {
  const children = node.kind === "repeat" ? [node.body] : "alternatives" in node ? node.alternatives.flat() : [];
  return [node, ...children.flatMap(nodesIn)];
}

export function isAnchor(node: Node | undefined, ...places: readonly Anchor["at"][]): boolean {
  return node?.kind === "anchor" && places.includes(node.at);
}

export function hasAnchor(root: Node, ...places: readonly Anchor["at"][]): boolean {
  return nodesIn(root).some((node) => isAnchor(node, ...places));
}

export function captureCount(root: Node): number {
  return nodesIn(root).filter((node) => node.kind === "group" && node.number !== undefined).length;
}

/** The least and the greatest number of characters in a match. */
export function widthOf(node: Node): readonly [min: number, max: number] {
  if (node.kind === "characters") return [1, 1];
  if (node.kind === "backreference") return [0, Infinity];
  if (node.kind === "repeat") {
    const [min, max] = widthOf(node.body);
    return [min * node.min, max === 0 || node.max === 0 ? 0 : max * node.max];
  }
  if (node.kind !== "group") return [0, 0];
  const totals = (side: 0 | 1): number[] =>
    node.alternatives.map((items) => items.reduce((total, item) => total + widthOf(item)[side], 0));
  return [Math.min(...totals(0)), Math.max(...totals(1))];
}

export function canBeEmpty(node: Node): boolean {
  return widthOf(node)[0] === 0;
}

/** The characters that a match can contain. This and `edgeOf` are for patterns without backreferences. */
export function alphabetOf(root: Node): CharacterSet {
  return unionOf(nodesIn(root).map((node) => (node.kind === "characters" ? node.set : [])));
}

/** The characters that a match can start or end with. */
export function edgeOf(node: Node, edge: "first" | "last"): CharacterSet {
  if (node.kind === "characters") return node.set;
  if (node.kind === "repeat") return edgeOf(node.body, edge);
  if (node.kind !== "group") return [];
  const outermost = node.alternatives.flatMap((items) => {
    const inwards = edge === "first" ? items : items.toReversed();
    const solid = inwards.findIndex((item) => !canBeEmpty(item));
    return solid < 0 ? inwards : inwards.slice(0, solid + 1);
  });
  return unionOf(outermost.map((item) => edgeOf(item, edge)));
}
