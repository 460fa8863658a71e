// The schemas of the built-in kinds on one server.
import { isNewerThanModelled, type ServerProfile } from "../../kubernetes/profiles";
import { type KindsByApiVersion, servedKindsOf, stockApisOf } from "../../kubernetes/profiles/apis";
import { type Field, stockStructsOf, type Struct, type Structs } from "../../kubernetes/profiles/structs";
import type { Json } from "../../support/json";
import { memoized } from "../../support/memo";
import { apiOfDocuments } from "./documents";

export type { Field, Struct };

export interface Schemas {
  readonly profile: ServerProfile;
  readonly served: KindsByApiVersion;
  /** The kinds that a stock server serves only if they are enabled. */
  readonly offByDefault: KindsByApiVersion;
  readonly structs: Structs;
  /** The name of a kind's struct, if the server serves the kind in that version and its schema is known. */
  readonly servedType: (apiVersion: string, kind: string) => string | undefined;
  /** Returns undefined for a scalar type. */
  readonly structOf: (type: string) => Struct | undefined;
  /** Whether a struct is that of an older version than the server's, which may have more fields and values. */
  readonly isOutdated: (type: string) => boolean;
}

export const OBJECT_META = "meta.v1.ObjectMeta";

/** The stock schemas of the profile's version, overlaid with those that the cluster reports. */
export const schemasOf: (profile: ServerProfile) => Schemas = memoized((profile: ServerProfile): Schemas => {
  const [stock, served] = [stockApisOf(profile), servedKindsOf(profile)];
  const reported = profile.schemas && apiOfDocuments(profile.schemas, served);
  const structs = reported ? overlaid(stockStructsOf(profile), reported.structs) : stockStructsOf(profile);
  return {
    profile,
    served,
    offByDefault: stock.offByDefault,
    structs,
    servedType(apiVersion, kind): string | undefined {
      if (!entryOf(served, apiVersion)?.includes(kind)) return undefined;
      return entryOf(entryOf(reported?.served, apiVersion), kind) ?? entryOf(entryOf(stock.served, apiVersion), kind);
    },
    structOf: (type) => entryOf(structs, type),
    isOutdated: (type) => isNewerThanModelled(profile) && !entryOf(reported?.structs, type),
  };
}, new WeakMap());

function overlaid(stock: Structs, reported: Structs): Structs {
  const structs = Object.entries(reported).map(([type, struct]) => {
    const known = entryOf(stock, type);
    const fields = Object.entries(struct).map(([key, field]) => [key, merged(entryOf(known, key), field)] as const);
    return [type, Object.fromEntries(fields)] as const;
  });
  return { ...stock, ...Object.fromEntries(structs) };
}

/** OpenAPI omits some defaults, and which zero values are dropped. Where that is not known, "" is no enum's value. */
function merged(known: Field | undefined, field: Field): Field {
  if (known?.type === field.type) return { ...known, ...field, required: known.required && field.required };
  return { ...field, isUnmodelled: true, ...(field.enum && { omitEmpty: true }) };
}

/** The name under which a struct's rules and defaults are listed. Kubernetes 1.30 and 1.31 serve one beta version. */
export function stableName(type: string): string {
  return type.replace("flowcontrol.v1beta3.", "flowcontrol.v1.");
}

/** Looks up an own property, so that a key such as "constructor" finds nothing. */
export function entryOf<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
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
