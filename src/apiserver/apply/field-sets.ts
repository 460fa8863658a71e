// Sets of fields, in the form in which `managedFields` records them.
import { arrayAt, objectAt } from "../../kubernetes/review";
import {
  compareCodePoints,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  stringAt,
  valueAt,
} from "../../support/json";
import { memberOf, type Structure } from "./structure";

/** A tree of path elements, such as "f:spec" or 'k:{"name":"web"}'. A node is in the set if it is empty, or has ".". */
export type FieldSet = JsonObject;

export interface Manager {
  readonly name: string;
  /** Whether it wrote by server-side apply. One name can stand for two managers that differ in this. */
  readonly applies: boolean;
  readonly subresource: string;
  readonly apiVersion?: string;
  readonly fields: FieldSet;
}

/** A field or an item that can be owned by itself. */
export interface Part {
  readonly element: string;
  readonly step: string | number;
  readonly value: Json;
  readonly structure: Structure;
  /** Whether the schema lists it by name. Whoever owns something in such a field counts as its owner. */
  readonly isDeclared: boolean;
}

/** An atomic value has none. */
export function partsOf(value: Json | undefined, structure: Structure): Part[] {
  if (isJsonArray(value) && structure.listKeys) {
    const items = structure.items?.() ?? {};
    return value.map((item, step) => {
      return { element: elementOf(item, structure) ?? "", step, value: item, structure: items, isDeclared: false };
    });
  }
  if (!isJsonObject(value) || structure.isAtomic) return [];
  return Object.entries(value).map(([key, field]) => ({
    element: `f:${key}`,
    step: key,
    value: field,
    structure: memberOf(structure, key),
    isDeclared: structure.field?.(key) !== undefined,
  }));
}

/** What identifies a list's item. A key that is absent has its default, such as TCP. Undefined if it has no key at all. */
export function elementOf(item: Json, { listKeys = [], items }: Structure): string | undefined {
  if (listKeys.length === 0) return item === null ? undefined : `v:${JSON.stringify(item)}`;
  const keys = listKeys.toSorted(compareCodePoints).flatMap((key) => {
    const value = isJsonObject(item) && Object.hasOwn(item, key) ? item[key] : items?.().field?.(key)?.default;
    return value === undefined ? [] : [[key, value] as const];
  });
  return keys.length > 0 && isJsonObject(item) ? `k:${JSON.stringify(Object.fromEntries(keys))}` : undefined;
}

export function fieldsOf(value: Json, structure: Structure): FieldSet {
  const parts = partsOf(value, structure).map(
    (part) => [part.element, { ".": {}, ...fieldsOf(part.value, part.structure) }] as const,
  );
  return Object.fromEntries(parts);
}

export function owns(set: FieldSet | undefined, { element, isDeclared }: Part): boolean {
  const node = objectAt(set, element);
  return node !== undefined && (isDeclared || "." in node || Object.keys(node).length === 0);
}

export function managersOf(object: JsonObject): Manager[] {
  return arrayAt(object, "metadata", "managedFields").map((entry) => ({
    name: stringAt(entry, "manager") ?? "",
    applies: stringAt(entry, "operation") === "Apply",
    subresource: stringAt(entry, "subresource") ?? "",
    apiVersion: stringAt(entry, "apiVersion"),
    fields: respelt(valueAt(entry, "fieldsV1")),
  }));
}

/** Go escapes more characters in JSON than JavaScript does. */
function respelt(set: Json | undefined): FieldSet {
  const unescaped = (element: string): string =>
    element.replace(/\\\\|\\u00(26|3c|3e)/g, (all, code?: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : all,
    );
  return Object.fromEntries(
    Object.entries(isJsonObject(set) ? set : {}).map(([key, node]) => [unescaped(key), respelt(node)]),
  );
}

/** A list or an object with only these of its parts. */
export function withParts(whole: Json, parts: readonly Part[]): Json {
  return isJsonArray(whole)
    ? parts.map(({ value }) => value)
    : Object.fromEntries(parts.map(({ step, value }) => [step, value]));
}
