// The static types of CEL.
import { suggestionFor } from "../../support/suggestions";
import type { CelMap, Duration, List, Optional, Struct, Timestamp, TypeValue, Uint, Value } from "./values";

export interface CelType<Native extends Value = Value> {
  /** An "error" is the type of a part that was already reported. Like "dyn", it fits everywhere. */
  readonly kind: "dyn" | "error" | "variable" | "null" | "primitive" | "list" | "map" | "object" | "opaque" | "type";
  /** Two types are the same if their names and parameters are. */
  readonly name: string;
  readonly params: readonly CelType[];
  /** Whether it can be compared with `null`. */
  readonly isNullable?: boolean;
  readonly fields?: Fields;
  /** Never set. It lets TypeScript infer what a function of the library takes and returns. */
  readonly native?: Native;
}

export interface Fields {
  typeOf(name: string): CelType | undefined;
  /** Continues the sentence "… has no field x", starting with its punctuation. */
  whyMissing(name: string): string;
}

function primitive<Native extends Value>(name: string, isNullable = false): CelType<Native> {
  return { kind: "primitive", name, params: [], isNullable };
}

export const DYN: CelType = { kind: "dyn", name: "dyn", params: [] };
/** It behaves as dyn does, but a device selector may return it. */
export const ANY: CelType = { kind: "dyn", name: "any", params: [] };
export const ERROR: CelType = { kind: "error", name: "error", params: [] };
export const NULL: CelType<null> = { kind: "null", name: "null_type", params: [], isNullable: true };
export const BOOL = primitive<boolean>("bool");
export const INT = primitive<bigint>("int");
export const UINT = primitive<Uint>("uint");
export const DOUBLE = primitive<number>("double");
export const STRING = primitive<string>("string");
export const BYTES = primitive<Uint8Array>("bytes");
export const DURATION = primitive<Duration>("google.protobuf.Duration", true);
export const TIMESTAMP = primitive<Timestamp>("google.protobuf.Timestamp", true);

/** The types that `<` can compare. */
export const ORDERED: readonly CelType[] = [INT, UINT, DOUBLE, BOOL, DURATION, TIMESTAMP, STRING, BYTES];

export function listOf(item: CelType): CelType<List> {
  return { kind: "list", name: "list", params: [item] };
}

export function mapOf(key: CelType, value: CelType): CelType<CelMap> {
  return { kind: "map", name: "map", params: [key, value] };
}

export function optionalOf(held: CelType): CelType<Optional> {
  return { kind: "opaque", name: "optional_type", params: [held], isNullable: true };
}

/** The type of `type(x)`. */
export function metatypeOf(type: CelType): CelType<TypeValue> {
  return { kind: "type", name: "type", params: [type] };
}

export function typeVariable(name: string): CelType {
  return { kind: "variable", name, params: [] };
}

export function objectType<Native extends Value = Struct>(name: string, fields?: Fields): CelType<Native> {
  return { kind: "object", name, params: [], isNullable: true, fields };
}

/** An object with a fixed set of fields. */
export function recordType(name: string, fields: Readonly<Record<string, CelType>>): CelType {
  return objectType(name, {
    typeOf: (field) => (Object.hasOwn(fields, field) ? fields[field] : undefined),
    whyMissing: (field) => ` here${suggestionFor(field, Object.keys(fields))}`,
  });
}

/** The type that an optional holds. Undefined for any other type. */
export function heldTypeOf(type: CelType): CelType | undefined {
  return type.name === "optional_type" ? type.params[0] : undefined;
}

export function isSameType(a: CelType, b: CelType): boolean {
  return a === b || (a.name === b.name && a.params.every((param, at) => isSameType(param, b.params[at] ?? ERROR)));
}

const SHORT_NAMES: ReadonlyMap<string, string> = new Map([
  [NULL.name, "null"],
  [DURATION.name, "duration"],
  [TIMESTAMP.name, "timestamp"],
  ["optional_type", "optional"],
]);

/** The name of a static type or of a value's type, as a message shows it. */
export function shortTypeName(name: string): string {
  return SHORT_NAMES.get(name) ?? name;
}

export function typeText({ kind, name, params }: CelType): string {
  if (kind === "variable" || kind === "error") return DYN.name;
  return shortTypeName(name) + (params.length > 0 ? `(${params.map(typeText).join(", ")})` : "");
}
