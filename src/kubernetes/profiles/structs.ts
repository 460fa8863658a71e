// The types of the built-in kinds.
import type { Json } from "../../support/json";
import type { ServerProfile } from ".";
import history from "./data/structs.json";
import { lookupIn } from "./history";

export interface Field {
  /** A scalar, such as "int32" or "quantity", or the name of a struct, such as "core.v1.Container". */
  readonly type: string;
  /** The collections around values of that type, outermost first. */
  readonly layers?: readonly ("list" | "map")[];
  /** Whether OpenAPI marks the field as required. The server's validation does not always agree. */
  readonly required?: true;
  readonly enum?: readonly string[];
  /** The value that an absent field is decoded as. It is `{}` for a struct that is not a pointer. */
  readonly default?: Json;
  /** The server cannot tell the zero value ("", 0, false, [] or {}) from absence. */
  readonly omitEmpty?: true;
  /** Server-side apply merges the items of this list by these keys. */
  readonly listKeys?: readonly string[];
  /** Server-side apply merges this list as a set. A list that has neither this nor `listKeys` is replaced. */
  readonly isSet?: true;
  /** Server-side apply replaces this map or struct, or each struct in this list, as a whole. */
  readonly atomic?: true;
  /** How a client-side apply patches it: "merge", "retainKeys" or both with a comma, or "replace". */
  readonly patchStrategy?: string;
  readonly patchMergeKey?: string;
  /** Only a cluster's own OpenAPI has the field, so how the server validates it is not known. */
  readonly isUnmodelled?: true;
}

export type Struct = Readonly<Record<string, Field>>;

/** By name. */
export type Structs = Readonly<Record<string, Struct>>;

export const stockStructsOf = lookupIn(history) as (profile: ServerProfile) => Structs;
