// Aliases of the values in a Map or record that the policy created and may mutate: `groups.get(key).push(x)`.
import { call } from "../../ir/calls";
import { ABSENT, inPropertyOrder, list, literal, record, UNREACHABLE } from "../../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../../model/ir/expr";
import { isPresent } from "../../ir/logic";
import { exprKey } from "../../../model/ir/traverse";
import { canBe, COMPOSITE_TAGS, isOnly, objectsOf, type Type } from "../../../model/ir/types";
import { field } from "../../ir/values";
import { asItem, copyOf, isMutable, peek, update } from "./heap";
import { logOf } from "./key-order";
import type { Machine } from "./symbolic-machine";
import { mergeValues } from "./merge";
import { CompileError, refuse, refuseUnless } from "../compile-error";
import { freeze, freezeParts, partsOf, snapshotIn, valueUnder } from "./snapshot";
import { alternativesOf, Cell, type Content, type Entry, isExpr, type Poison, type Value } from "./value";
import { byLiteral } from "./closed-records";
import { keyOfHandle } from "./handles";

export function updateEntry(m: Machine, { owner, key }: Entry, value: Expr): void {
  if (owner.valuesFrozen)
    refuseUnless({ culprits: [value] }, "shared-mutation", "this value is mutated after it was stored elsewhere");
  mapAliases(m, owner, (entry) => (entry.kind === "former" ? staleEntry(entry.value) : entry));
  update(m, { kind: "ref", cell: owner }, (container) => withEntry(peek(m, container), key, value));
}

export function staleEntry(value: Content): Poison {
  const error = new CompileError("shared-mutation", "this value may have been replaced or changed");
  return { kind: "poison", error: Object.assign(error, { culprits: [value] }) };
}

function mapAliases(m: Machine, owner: Cell, transform: (content: Content) => Content): void {
  const within = (content: Content): Content => {
    if (content.kind !== "choice") return transform(content);
    const [whenTrue, whenFalse] = [within(content.whenTrue), within(content.whenFalse)];
    return whenTrue === content.whenTrue && whenFalse === content.whenFalse
      ? content
      : { ...content, whenTrue, whenFalse };
  };
  for (const cell of owner.entries) {
    const changed = within(m.read(cell));
    if (changed !== m.read(cell)) m.write(cell, changed);
  }
}

/** Detaches the aliases that were read from a Map or record, before a write that may replace their values. */
export function detachEntries(m: Machine, owner: Cell): void {
  mapAliases(m, owner, (entry) =>
    entry.kind === "entry" ? { kind: "former", value: snapshotIn(m.store, entry) } : entry,
  );
}

function withEntry(container: Expr, key: Expr, value: Expr): Expr {
  const write = list([list([key, value])]);
  if (canBe(container.type, "map")) return call("asMap", call("concat", call("contents", container), write));
  const name = stringLiteralOf(key);
  const withField = (object: Expr, fields: ReadonlyMap<string, Type>): Expr =>
    record([
      ...[...fields].map(([other, type]) => [other, field(object, literal(other), type)] as const),
      [name ?? "", value],
    ]);
  return (
    (name === undefined ? undefined : byLiteral(container, withField)) ??
    call("fromEntries", call("concat", logOf(container), write))
  );
}

/** `map.get(key)` or `record[key]`. An array or object that is read this way can be mutated in place. */
export function readEntry(m: Machine, container: Value, key: Expr): Value {
  const found = m.facts.narrowInside(valueUnder(peek(m, container), key));
  if (!canBe(found.type, ...COMPOSITE_TAGS)) return found;
  const isOwned =
    !found.type.some(keyOfHandle) &&
    container.kind === "ref" &&
    isMutable(m, container.cell) &&
    !container.cell.valuesFrozen;
  if (!isOwned || !isOnly(found.type, "undefined", ...COMPOSITE_TAGS))
    return m.narrow(valueUnder(copyOf(m, container), key));
  const entry = new Cell({ kind: "entry", owner: container.cell, key });
  registerAlias(container.cell, entry);
  return mergeValues(isPresent(found), { kind: "ref", cell: entry }, ABSENT);
}

function registerAlias(owner: Cell, entry: Cell): void {
  entry.isEntry = true;
  owner.entries.push(entry);
}

/** `map.set(key, value)` or `record[key] = value`. */
export function writeEntry(m: Machine, container: Value, key: Expr, value: Value): void {
  const name = stringLiteralOf(key);
  const adopted: [Cell, Cell][] = [];
  update(m, container, (content, owner) => {
    if (content.kind === "tuple") return refuse("unsupported-syntax", "an array cannot be given a property");
    if (content.kind === "struct" && name !== undefined) {
      const existing = content.fields.get(name);
      if (existing) m.write(existing, value);
      return existing
        ? undefined
        : { ...content, fields: new Map(inPropertyOrder([...content.fields, [name, new Cell(value, name)]])) };
    }
    if (content.kind === "struct") freezeParts(m.store, owner);
    const changed = withEntry(peek(m, content), key, asItem(m, value));
    for (const alternative of alternativesOf(m.narrow(value))) {
      if (alternative.kind === "ref" && canAdopt(m, alternative.cell, owner, key))
        adopted.push([owner, alternative.cell]);
      else if (!isExpr(alternative) || canBe(alternative.type, ...COMPOSITE_TAGS)) {
        owner.valuesFrozen = true;
        freeze(m.store, alternative);
      }
    }
    detachEntries(m, owner);
    return changed;
  });

  const isUnambiguous = m.narrow(value).kind === "ref" && m.narrow(container).kind === "ref";
  for (const [owner, cell] of adopted) {
    const content = m.read(cell);
    for (const part of partsOf(m.store, content)) freeze(m.store, part);
    registerAlias(owner, cell);
    m.write(cell, isUnambiguous ? { kind: "entry", owner, key } : { kind: "former", value: peek(m, content) });
  }
}

/** Whether the container can own a value: the value is unaliased, or was read from this same entry. */
function canAdopt(m: Machine, cell: Cell, owner: Cell, key: Expr): boolean {
  const content = m.narrow(m.read(cell));
  if (content.kind === "entry") return content.owner === owner && exprKey(content.key) === exprKey(key);
  if (!isMutable(m, cell) || cell.isEntry || owner.isInRegion || cell === owner) return false;
  if (content.kind !== "struct") return !isExpr(content) || objectsOf(content.type).length === 0 || !cell.valuesFrozen;
  return partsOf(m.store, content).every((part) =>
    isExpr(part)
      ? !canBe(part.type, ...COMPOSITE_TAGS)
      : part.kind === "ref" && part.cell.name === undefined && canAdopt(m, part.cell, owner, UNREACHABLE),
  );
}
