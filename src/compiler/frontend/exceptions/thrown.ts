// What a `catch` needs to know about a throw: the value, and the state of the variables at that moment.
import type { Expr } from "../../../model/ir/expr";
import { variantsIn } from "../state/handles";
import { partsOf } from "../state/snapshot";
import type { Machine, RecordedEffect } from "../state/symbolic-machine";
import { Cell, type Content, isExpr, type Store, type Value } from "../state/value";

/** The state in which a `try` block or a loop starts. Cells after `lastCell` are created inside it. */
export interface Start {
  readonly store: Store;
  readonly lastCell: number;
}

export function startOf(m: Machine): Start {
  return { store: m.store, lastCell: Cell.latest };
}

export interface Thrown {
  readonly value: Value;
  readonly store: Store;
  /** No cell after this one can be seen both by the `catch` and by the code that runs if nothing is thrown. */
  readonly lastCell: number;
  /** True if nothing else refers to the value, so that a copy can replace it. */
  readonly isNew: boolean;
  /** Replaces the placeholders of the loops and functions that the throw has left. */
  readonly resolve?: (expr: Expr) => Expr;
}

/** A failure that a `catch` will handle. */
export type Throw = RecordedEffect & { readonly thrown: Thrown };

export function isThrow(effect: RecordedEffect): effect is Throw {
  return effect.thrown !== undefined;
}

/** The cells from before `start` whose content has changed since. */
export function changedSince({ store: before, lastCell }: Start, store: Store): [Cell, Content][] {
  return [...store].filter(([cell, content]) => cell.serial <= lastCell && content !== before.get(cell));
}

/** Describes a throw from here to the `try` that began at `start`. Cells after `lastOldCell` were created for it. */
export function thrownTo(m: Machine, start: Start, value: Value, lastOldCell: number): Thrown {
  const isNew = value.kind === "ref" && value.cell.serial > lastOldCell;
  const live = reachableFrom(m, [value, ...changedSince(start, m.store).map(([, content]) => content)]);
  if (!live) return { value, store: m.store, lastCell: lastOldCell, isNew };
  const store = new Map([...m.store].filter(([cell]) => cell.serial <= start.lastCell || live.has(cell)));
  const escaped = [...live].map(({ serial }) => serial).filter((serial) => serial <= lastOldCell);
  return { value, store, lastCell: Math.max(start.lastCell, ...escaped), isNew };
}

/** Returns undefined if a function is reachable, because that may use any variable. */
function reachableFrom(m: Machine, roots: readonly Content[]): Set<Cell> | undefined {
  const [cells, contents] = [new Set<Cell>(), new Set(roots)];
  for (const content of contents) {
    const isFunction = isExpr(content)
      ? m.functionHandles.canBeIn([...variantsIn(content.type)])
      : content.kind === "closure" || content.kind === "native";
    if (isFunction) return undefined;
    for (const cell of cellsIn(content)) {
      cells.add(cell);
      contents.add(m.read(cell));
    }
    for (const part of partsOf(m.store, content)) contents.add(part);
  }
  return cells;
}

function cellsIn(content: Content): Iterable<Cell> {
  if (content.kind === "struct") return content.fields.values();
  if (content.kind === "entry") return [content.owner];
  return content.kind === "ref" ? [content.cell] : [];
}
