// RE2 returns "" for a group that took no part in a match, where JavaScript returns undefined. This works out how to
// tell the two apart.
import { printRe2 } from "./print";
import { canBeEmpty, group, type Group, type Node, nodesIn, type Sequence } from "./syntax";

export interface Captures {
  /** The pattern in RE2's syntax. It may have more groups than the author's. */
  readonly source: string;
  /** The author's groups, in order. */
  readonly groups: readonly Capture[];
}

export interface Capture {
  /** The group's number in `source`. */
  readonly index: number;
  /** For an optional group, the number of a group that is empty exactly when this one took no part. */
  readonly witness?: number;
  /** True if JavaScript's value for the group cannot be derived from RE2's result. */
  readonly isUnreadable: boolean;
}

type Part = Node | Sequence;

/** Where a group stands. */
interface Context {
  /** The innermost enclosing part that a match can skip. */
  readonly skippable?: Part;
  readonly isRepeated: boolean;
  /** JavaScript resets a skipped group on each repetition, whereas RE2 keeps the earlier capture. */
  readonly isSkippedInRepetition: boolean;
}

function groupsIn(node: Node, context: Context): (Context & { readonly node: Group })[] {
  const skipping = (skippable: Part): Context => ({ ...context, skippable, isSkippedInRepetition: context.isRepeated });
  if (node.kind === "repeat") {
    const inner = node.min === 0 ? skipping(node.body) : context;
    return groupsIn(node.body, { ...inner, isRepeated: context.isRepeated || node.max > 1 });
  }
  if (!("alternatives" in node)) return [];
  const isSkippable = node.alternatives.length > 1 || (node.kind === "lookaround" && node.isNegated);
  const inner = node.alternatives.flatMap((items) =>
    items.flatMap((item) => groupsIn(item, isSkippable ? skipping(items) : context)),
  );
  return node.kind === "group" && node.number !== undefined ? [{ ...context, node }, ...inner] : inner;
}

export function capturesOf(pattern: Group): Captures {
  const found = groupsIn(pattern, { isRepeated: false, isSkippedInRepetition: false }).map((one) => ({
    ...one,
    witness: one.skippable && !canBeEmpty(one.node) ? one.node : one.skippable,
  }));
  const captured = new Set(found.flatMap(({ node, witness }) => [node, witness]));
  const order: Part[] = [];
  const source = printRe2(pattern, (part) => captured.has(part) && order.push(part) > 0);
  const groups = found.map(({ node, witness, isSkippedInRepetition }) => ({
    index: order.indexOf(node) + 1,
    witness: witness && order.indexOf(witness) + 1,
    isUnreadable:
      isSkippedInRepetition || (witness !== undefined && canBeEmpty("kind" in witness ? witness : group(witness))),
  }));
  return { source, groups };
}

/** JavaScript rejects an optional repetition that matches nothing, so it can prefer another match than RE2 does. */
export function repeatsNothing(pattern: Group): boolean {
  return nodesIn(pattern).some((node) => node.kind === "repeat" && node.min !== node.max && canBeEmpty(node.body));
}
