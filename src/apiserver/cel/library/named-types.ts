// The types that an expression can name, and those of which it can make a value with `Name{field: value}`.
import { numberIn } from "../comparison";
import type { Language } from "../environment";
import type { Feature } from "../syntax/nodes";
import { SECOND } from "../syntax/time";
import {
  BOOL,
  BYTES,
  type CelType,
  DOUBLE,
  DURATION,
  DYN,
  INT,
  listOf,
  mapOf,
  metatypeOf,
  NULL,
  optionalOf,
  ORDERED,
  recordType,
  STRING,
  TIMESTAMP,
  UINT,
} from "../types";
import { BuiltMap, CelMap, isList, Struct, typeNameOf, Uint, type Value } from "../values";
import { fail } from "./define";
import { CIDR, IP } from "./networks";
import { jsonOf, patchTypeOf } from "./patches";
import { durationOf, timestampOf } from "./time";

export interface MessageType {
  /** Has the fields that may be given. */
  readonly declaration: CelType;
  /** The type of the result. A well-known type of Protocol Buffers gives one of CEL's own. */
  readonly type: CelType;
  readonly feature?: Feature;
  construct(fields: ReadonlyMap<string, Value>): Value;
}

const STANDARD_TYPES: ReadonlyMap<string, CelType> = new Map(
  [...ORDERED, NULL, listOf(DYN), mapOf(DYN, DYN), metatypeOf(DYN), optionalOf(DYN)].map((type) => [type.name, type]),
);

export function namedTypeOf(name: string, language: Language): CelType | undefined {
  // The type of optionals had another name at first.
  if (name === "optional_type" && language.profile.minor < 31) return undefined;
  return STANDARD_TYPES.get(name) ?? [IP, CIDR].find((type) => type.name === name && language.has("networks"));
}

/** Whether the server may have a type of this name that is of no use to a policy, and that is not modelled. */
export function isUnmodelledType(name: string): boolean {
  return /^(google\.protobuf|kubernetes)\.\w+/.test(name);
}

export function messageTypeOf(name: string): MessageType | undefined {
  const patch = patchTypeOf(name);
  if (patch)
    return { declaration: patch, type: patch, feature: "patches", construct: (fields) => new Struct(name, fields) };
  const [type, fields, construct] = WELL_KNOWN.get(/^google\.protobuf\.(\w+)$/.exec(name)?.[1] ?? "") ?? [];
  if (!type || !fields || !construct) return undefined;
  const valuesIn = (given: ReadonlyMap<string, Value>): (Value | undefined)[] =>
    Object.entries(fields).map(([field, { name: typeName }]) => {
      const value = given.get(field);
      return value === undefined || typeNameOf(value) === typeName
        ? value
        : fail(`${field} is not of type ${typeName}`);
    });
  return { declaration: recordType(name, fields), type, construct: (given) => construct(...valuesIn(given)) };
}

type WellKnown = readonly [CelType, Readonly<Record<string, CelType>>, (...fields: (Value | undefined)[]) => Value];

function wrapper(type: CelType, zero: Value, narrow = (value: Value): Value => value): WellKnown {
  return [{ ...type, isNullable: true }, { value: type }, (value = zero): Value => narrow(value)];
}

function within(min: number, max: number): (value: Value) => Value {
  return (value) => {
    const number = Number(numberIn(value));
    return number >= min && number <= max ? value : fail("a number does not fit into 32 bits");
  };
}

function time(type: CelType, make: (nanos: bigint) => Value): WellKnown {
  const integerIn = (value: Value): bigint => BigInt(numberIn(value) ?? 0);
  return [
    type,
    { seconds: INT, nanos: INT },
    (seconds = 0n, nanos = 0n): Value => make(integerIn(seconds) * SECOND + integerIn(nanos)),
  ];
}

/** The value as it comes back from JSON, in which every number is a double. */
function throughJson(value: Value): Value {
  if (isList(value)) return value.map(throughJson);
  if (value instanceof CelMap)
    return new BuiltMap(value.keys().map((key) => [key, throughJson(value.get(key) ?? null)]));
  const json = jsonOf(value);
  return typeof json === "object" ? value : json;
}

const JSON_LIST = listOf(DYN);
const JSON_OBJECT = mapOf(STRING, DYN);

const WELL_KNOWN: ReadonlyMap<string, WellKnown> = new Map<string, WellKnown>([
  ["BoolValue", wrapper(BOOL, false)],
  ["BytesValue", wrapper(BYTES, new Uint8Array())],
  ["DoubleValue", wrapper(DOUBLE, 0)],
  ["FloatValue", wrapper(DOUBLE, 0, (value) => Math.fround(Number(value)))],
  ["Int32Value", wrapper(INT, 0n, within(-(2 ** 31), 2 ** 31 - 1))],
  ["Int64Value", wrapper(INT, 0n)],
  ["StringValue", wrapper(STRING, "")],
  ["UInt32Value", wrapper(UINT, new Uint(0n), within(0, 2 ** 32 - 1))],
  ["UInt64Value", wrapper(UINT, new Uint(0n))],
  ["Duration", time(DURATION, durationOf)],
  ["Timestamp", time(TIMESTAMP, timestampOf)],
  ["ListValue", [JSON_LIST, { values: JSON_LIST }, (values = []): Value => throughJson(values)]],
  ["Struct", [JSON_OBJECT, { fields: JSON_OBJECT }, (fields = new BuiltMap()): Value => throughJson(fields)]],
  [
    "Value",
    [
      DYN,
      {
        number_value: DOUBLE,
        string_value: STRING,
        bool_value: BOOL,
        struct_value: JSON_OBJECT,
        list_value: JSON_LIST,
        null_value: INT,
      },
      (...choices): Value => throughJson(choices.slice(0, -1).find((choice) => choice !== undefined) ?? null),
    ],
  ],
]);
