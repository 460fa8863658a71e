// The types of the built-in kinds. snapshot.json is made from a real server: run `npm run script openapi-snapshot`.
import type { Json } from "../../support/json";
import snapshot from "./snapshot.json";

export interface Field {
  /** A scalar, such as "int32" or "quantity", or the name of a struct, such as "core.v1.Container". */
  readonly type: string;
  /** The collections around values of that type, outermost first. */
  readonly layers?: readonly ("list" | "map")[];
  /** Whether OpenAPI marks the field as required. exceptions.ts lists the cases in which the server differs. */
  readonly required?: true;
  readonly enum?: readonly string[];
  /** The value that an absent field is decoded as. It is `{}` for a struct that is not a pointer. */
  readonly default?: Json;
  /** The server cannot tell the zero value ("", 0, false, [] or {}) from absence. */
  readonly omitEmpty?: true;
}

export type Struct = Readonly<Record<string, Field>>;

export interface Snapshot {
  /** The version of the server that the snapshot was taken from. */
  readonly release: string;
  /** The struct of each kind that a default server serves, by apiVersion and kind. */
  readonly served: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The kinds that a server serves only if they are enabled, by apiVersion. */
  readonly offByDefault: Readonly<Record<string, readonly string[]>>;
  readonly structs: Readonly<Record<string, Struct>>;
}

export const SNAPSHOT = snapshot as Snapshot;

export const OBJECT_META = "meta.v1.ObjectMeta";

/** Looks up an own property, so that a key such as "constructor" finds nothing. */
export function entryOf<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** The name of a kind's struct, if a default server serves the kind in that version. */
export function servedType(apiVersion: string, kind: string): string | undefined {
  return entryOf(entryOf(SNAPSHOT.served, apiVersion), kind);
}

/** Returns undefined for a scalar type. */
export function structOf(type: string): Struct | undefined {
  return entryOf(SNAPSHOT.structs, type);
}

/** Whether a value is the zero value of a field's type. A struct never counts as zero. */
export function isZero(value: Json, { type, layers }: Field): boolean {
  if (layers) {
    const isCollection = typeof value === "object" && value !== null && Array.isArray(value) === (layers[0] === "list");
    return isCollection && Object.keys(value).length === 0;
  }
  return value === entryOf(ZERO_SCALARS, type);
}

export const ZERO_SCALARS: Readonly<Record<string, Json>> = {
  boolean: false,
  bytes: "",
  double: 0,
  int32: 0,
  int64: 0,
  string: "",
};
