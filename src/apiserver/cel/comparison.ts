// The equality and the order of CEL values.
import { compareCodePoints } from "../../support/json";
import { countCharacters, countSteps } from "./doubt";
import {
  CelMap,
  Duration,
  isList,
  itemIdentities,
  type List,
  Opaque,
  Optional,
  Struct,
  Timestamp,
  typeNameOf,
  TypeValue,
  Uint,
  type Value,
} from "./values";

/** An absent value equals only another absent one. */
export function equal(left: Value | undefined, right: Value | undefined): boolean {
  countSteps(1);
  if (left === undefined || right === undefined || left === null || right === null) return left === right;
  if (typeof left === "string") {
    if (typeof right === "string" && left.length === right.length) countCharacters(left.length);
    return left === right;
  }
  if (isList(left)) return isList(right) && equalLists(left, right);
  if (left instanceof CelMap) return right instanceof CelMap && equalMaps(left, right);
  if (left instanceof Optional) return right instanceof Optional && equal(left.value, right.value);
  if (left instanceof TypeValue) return right instanceof TypeValue && left.name === right.name;
  if (left instanceof Opaque)
    return right instanceof Opaque && left.typeName === right.typeName && left.identity === right.identity;
  if (left instanceof Struct) return right instanceof Struct && equalStructs(left, right);
  return compare(left, right) === 0;
}

/** As on the server, the left operand decides whether the order matters. */
function equalLists(left: List, right: List): boolean {
  if (left.length !== right.length) return false;
  const identityOf = itemIdentities.get(left);
  if (!identityOf) return left.every((item, at) => equal(item, right[at]));
  countSteps(left.length);
  const items = new Map(left.map((item) => [identityOf(item), item]));
  return right.every((item) => equal(items.get(identityOf(item)), item));
}

function equalMaps(left: CelMap, right: CelMap): boolean {
  const keys = left.keys();
  return keys.length === right.keys().length && keys.every((key) => equal(left.get(key), right.get(key)));
}

function equalStructs({ typeName, fields }: Struct, other: Struct): boolean {
  return (
    typeName === other.typeName &&
    fields.size === other.fields.size &&
    [...fields].every(([name, value]) => equal(value, other.fields.get(name)))
  );
}

export function includes(list: List, wanted: Value): boolean {
  return list.some((item) => equal(item, wanted));
}

/** Negative, zero or positive. Undefined if the values have no order, as with NaN or with unrelated types. */
export function compare(left: Value, right: Value): number | undefined {
  const [a, b] = [numberIn(left), numberIn(right)];
  if (a !== undefined && b !== undefined)
    // Like the server, this converts an integer to a double first, which can lose precision.
    return typeof a === typeof b ? compareNumbers(a, b) : compareNumbers(Number(a), Number(b));
  if (typeNameOf(left) !== typeNameOf(right)) return undefined;
  if (typeof left === "boolean") return Number(left) - Number(right);
  if (typeof left === "string" && typeof right === "string") {
    countCharacters(Math.min(left.length, right.length));
    return compareCodePoints(left, right);
  }
  if (left instanceof Uint8Array && right instanceof Uint8Array) {
    countCharacters(Math.min(left.length, right.length));
    return Buffer.compare(left, right);
  }
  return isTime(left) && isTime(right) ? compareNumbers(left.nanos, right.nanos) : undefined;
}

export function numberIn(value: Value): bigint | number | undefined {
  if (typeof value === "bigint" || typeof value === "number") return value;
  return value instanceof Uint ? value.value : undefined;
}

function isTime(value: Value): value is Duration | Timestamp {
  return value instanceof Duration || value instanceof Timestamp;
}

function compareNumbers(a: bigint | number, b: bigint | number): number | undefined {
  if (a === b) return 0;
  if (a < b) return -1;
  return a > b ? 1 : undefined;
}
