// Allocates, reads and mutates the arrays, objects, Sets and Maps that a policy creates.
import { ABSENT, FALSE, inPropertyOrder, TRUE, UNREACHABLE } from "../../../model/ir/constants";
import { type Expr } from "../../../model/ir/expr";
import { isNullish } from "../../ir/logic";
import { canBe, COMPOSITE_TAGS, elementOf, isOnly, itemOf, NULLISH_TAGS, type Type } from "../../../model/ir/types";
import { conditional } from "../../ir/values";
import { truthyUnlessZero } from "./bigints";
import { updateEntry } from "./entry-aliases";
import type { Machine } from "./symbolic-machine";
import { refuse, refuseUnless } from "../compile-error";
import { freeze, freezeParts, snapshotIn } from "./snapshot";
import { alternativesOf, Cell, type Content, isExpr, type Ref, type Tuple, type Value } from "./value";

/** Allocates an array, object, Set or Map. */
export function allocate(content: Content): Ref {
  const cell = new Cell(content);
  cell.valuesFrozen = isExpr(content) && holdsComposites(content.type);
  return { kind: "ref", cell };
}

export function newArray(values: readonly Value[], extras?: Tuple["extras"]): Ref {
  return allocate({ kind: "tuple", items: values.map((value) => ({ value })), extras });
}

export function newObject(fields: Iterable<readonly [string, Value]>): Ref {
  return allocate({
    kind: "struct",
    fields: new Map(inPropertyOrder(fields).map(([key, value]) => [key, new Cell(value, key)])),
  });
}

/** Whether a value of this type can contain arrays or objects. */
export function holdsComposites(type: Type): boolean {
  return type.some((variant) => {
    if (variant.tag === "map") return canBe(itemOf(variant.element, 1), ...COMPOSITE_TAGS);
    if (variant.tag !== "object") return canBe(elementOf([variant]), ...COMPOSITE_TAGS);
    const parts = [...variant.fields.values(), variant.rest];
    return (
      variant.input !== undefined ||
      variant.layers !== undefined ||
      parts.some((part) => canBe(part, ...COMPOSITE_TAGS))
    );
  });
}

/** Converts a value to an expression for a use that retains no part of it, such as a count or a test. */
export function peek(m: Machine, value: Content): Expr {
  return m.narrow(m.regions.load(asItem(m, value)));
}

/** Like `peek`, but a pointer remains a pointer, as it does when it is an item or a field of something else. */
export function asItem(m: Machine, value: Content): Expr {
  return m.narrow(snapshotIn(m.store, value, m.facts));
}

/** Converts a value to an expression for a use that retains its contents, which become immutable. */
export function copyOf(m: Machine, value: Value): Expr {
  const copy = peek(m, value);
  if (holdsComposites(copy.type)) {
    for (const alternative of alternativesOf(value))
      if (alternative.kind === "ref") freezeParts(m.store, alternative.cell);
  }
  return copy;
}

/** Converts a value to an expression for a use that retains the value itself, which becomes immutable. */
export function stored(m: Machine, value: Value): Expr {
  const copy = asItem(m, value);
  freeze(m.store, m.narrow(value));
  return copy;
}

/** Dereferences a reference, and returns any other value unchanged. */
export function contentOf(m: Machine, value: Value): Content {
  const known = m.narrow(value);
  return known.kind === "ref" ? m.narrow(m.read(known.cell)) : known;
}

/** Applies a predicate to a value. A value that is not an expression is an object, and gives `ofObject`. */
function applyTest(m: Machine, value: Value, predicate: (expr: Expr) => Expr, ofObject: Expr): Expr {
  const known = m.narrow(value);
  if (known.kind === "poison") throw known.error;
  if (known.kind !== "choice") return isExpr(known) ? predicate(known) : ofObject;
  return conditional(
    known.test,
    applyTest(m, known.whenTrue, predicate, ofObject),
    applyTest(m, known.whenFalse, predicate, ofObject),
  );
}

export function testOf(m: Machine, value: Value, predicate: (expr: Expr) => Expr): Expr {
  return applyTest(m, value, predicate, FALSE);
}

export function truthOf(m: Machine, value: Value): Expr {
  return applyTest(m, value, truthyUnlessZero, TRUE);
}

export function nullishnessOf(m: Machine, value: Value): Expr {
  return testOf(m, value, isNullish);
}

export function isMutable(m: Machine, cell: Cell): boolean {
  return !cell.frozen && cell.serial > m.lastModuleCell;
}

type Mutable = Expr | Extract<Content, { kind: "tuple" | "struct" }>;

/** Mutates an array, object, Set or Map. `change` returns the new content, or undefined if it did the write. */
export function update(m: Machine, target: Value, change: (content: Mutable, cell: Cell) => Content | undefined): void {
  m.each(target, (alternative) => {
    if (isExpr(alternative) && isOnly(alternative.type, ...NULLISH_TAGS)) return UNREACHABLE;
    if (isExpr(alternative) && m.regions.cellsOf(alternative.type).length > 0)
      return updateInRegion(m, alternative, change);
    if (alternative.kind !== "ref")
      refuseUnless({ culprits: [alternative] }, "mutates-input", "this value cannot be changed in place");
    updateCell(m, alternative.cell, m.read(alternative.cell), change);
    return ABSENT;
  });
}

function updateInRegion(m: Machine, pointer: Expr, change: Parameters<typeof update>[2]): Value {
  const content = peek(m, pointer);
  const view = Object.assign(new Cell(content), { isInRegion: true, valuesFrozen: true });
  const changed = content.type.length > 0 ? change(content, view) : undefined;
  if (changed) m.regions.store(pointer, copyOf(m, allocate(changed)));
  return ABSENT;
}

function updateCell(m: Machine, cell: Cell, given: Content, change: Parameters<typeof update>[2]): Value {
  const content = m.narrow(given);
  if (cell.serial <= m.lastModuleCell) refuse("module-state", "a policy cannot change a module's constants");
  if (cell.frozen || content.kind === "former")
    refuseUnless(
      { culprits: [{ kind: "ref", cell }, peek(m, content)] },
      "shared-mutation",
      "this value is mutated after it was stored elsewhere",
    );
  if (content.kind === "choice") {
    const side = (alternative: Content) => (): Value => updateCell(m, cell, alternative, change);
    return m.branch(content.test, side(content.whenTrue), side(content.whenFalse));
  }
  const changed = change(content.kind === "tuple" || content.kind === "struct" ? content : peek(m, content), cell);
  if (!changed) return ABSENT;
  if (content.kind !== "entry") {
    m.write(cell, changed);
    return ABSENT;
  }

  updateEntry(m, content, peek(m, changed));
  return ABSENT;
}
