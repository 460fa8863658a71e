// Copies mutable values into pure expressions, and freezes the originals so that a later mutation is an error.
import { call } from "../../ir/calls";
import { list, record, TRUE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { not } from "../../ir/logic";
import { canBe } from "../../../model/ir/types";
import { conditional, defined, named } from "../../ir/values";
import { PathFacts } from "../../ir/path-facts";
import { readField } from "../expressions/fields";
import { CompileError, refuse, refuseUnless } from "../compile-error";
import { type Cell, type Content, contentIn, isExpr, type Store } from "./value";

/** An expression for the current content of a value. */
export function snapshotIn(
  store: Store,
  content: Content,
  facts = new PathFacts(),
  within: readonly Cell[] = [],
): Expr {
  if (isExpr(content)) return content;
  const take = (part: Content): Expr => snapshotIn(store, part, facts, within);
  switch (content.kind) {
    case "ref": {
      const { cell } = content;
      if (within.includes(cell)) refuseUnless({ culprits: [content] }, "recursion", "this value contains itself");
      const value = snapshotIn(store, contentIn(store, cell), facts, [...within, cell]);
      return cell.name === undefined ? value : named(cell.name, value);
    }
    case "choice": {
      const { test, whenTrue, whenFalse } = content;
      const outcome = facts.outcomeOf(test);
      if (outcome !== undefined) return take(outcome ? whenTrue : whenFalse);
      const side = (part: Content, assumed: Expr): Expr => snapshotIn(store, part, facts.assuming(assumed), within);
      const value = conditional(test, side(whenTrue, test), side(whenFalse, not(test)));
      return content.name === undefined ? value : named(content.name, value);
    }
    case "tuple": {
      const items = content.items.map(({ value }) => take(value));
      if (content.items.every(({ guard }) => !guard)) return list(items);
      return call(
        "concat",
        ...items.map((item, index) => conditional(content.items[index]?.guard ?? TRUE, list([item]), list([]))),
      );
    }
    case "struct":
      return record([...content.fields].map(([key, cell]) => [key, take(contentIn(store, cell))]));
    case "entry":
      return defined(valueUnder(take(contentIn(store, content.owner)), content.key));
    case "former":
      return content.value;
    case "poison":
      throw content.error;
    case "closure":
      return refuseUnless({ culprits: [content] }, "not-data", "a function is used as data here");
    case "regex":
      return refuseUnless({ culprits: [content] }, "not-data", "a regular expression is used as data here");
    case "native":
      if (content.isUnique) refuseUnless({ culprits: [content] }, "not-data", `${content.name} is used as data here`);
      return refuse(
        "not-data",
        `${content.name} is used as data here`,
        "read the part that you need; for a field that is named like a method, first rule out an array or a string",
      );
  }
}

/** The value that a Map or record has for a key. */
export function valueUnder(container: Expr, key: Expr): Expr {
  return canBe(container.type, "map") ? call("lastValue", call("contents", container), key) : readField(container, key);
}

export function isData(store: Store, content: Content): boolean {
  try {
    snapshotIn(store, content);
    return true;
  } catch (error) {
    if (error instanceof CompileError) return false;
    throw error;
  }
}

/** Marks everything reachable from a value as copied, and therefore immutable. */
export function freeze(store: Store, content: Content): void {
  if (content.kind === "ref" && !content.cell.frozen) {
    content.cell.copiedIn = store;
    freezeParts(store, content.cell);
  } else if (content.kind === "entry") {
    content.owner.valuesFrozen = true;
  }
  for (const part of partsOf(store, content)) freeze(store, part);
}

/** Marks the values inside a cell as copied. The cell itself can still be mutated. */
export function freezeParts(store: Store, cell: Cell): void {
  const content = contentIn(store, cell);
  const parts = partsOf(store, content);
  const isFlat = (part: Content): boolean => isExpr(part) && !canBe(part.type, "array", "set", "map", "object");
  if (isExpr(content) || !parts.every(isFlat)) cell.valuesFrozen = true;
  if (content.kind === "entry") content.owner.valuesFrozen ||= cell.frozen;
  for (const part of parts) freeze(store, part);
}

export function partsOf(store: Store, content: Content): Content[] {
  if (content.kind === "choice") return [content.whenTrue, content.whenFalse];
  if (content.kind === "tuple") return content.items.map(({ value }) => value);
  return content.kind === "struct" ? [...content.fields.values()].map((cell) => contentIn(store, cell)) : [];
}
