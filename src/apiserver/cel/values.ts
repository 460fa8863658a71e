// The values of CEL. An int is a bigint, a double is a number, and a list is an array.

export type Value =
  | null
  | boolean
  | bigint
  | number
  | string
  | Uint8Array
  | List
  | Uint
  | Duration
  | Timestamp
  | CelMap
  | Optional
  | TypeValue
  | Opaque
  | Struct;

export type List = readonly Value[];

/** An error is a value, because `||`, `&&` and some macros can absorb it. */
export class Failure {
  constructor(readonly reason: string) {}
}

export type Result = Value | Failure;

export class Uint {
  readonly typeName = "uint";
  constructor(readonly value: bigint) {}
}

export class Duration {
  readonly typeName = "google.protobuf.Duration";
  constructor(readonly nanos: bigint) {}
}

export class Timestamp {
  readonly typeName = "google.protobuf.Timestamp";
  constructor(
    /** Since the Unix epoch. */
    readonly nanos: bigint,
    /** The offset from UTC that it was written with. It shows only when the timestamp is printed. */
    readonly offsetMinutes = 0,
  ) {}
}

export class Optional {
  static readonly NONE = new Optional(undefined);
  readonly typeName = "optional_type";
  constructor(readonly value: Value | undefined) {}
}

export class TypeValue {
  readonly typeName = "type";
  constructor(readonly name: string) {}
}

/** A value of one of Kubernetes' libraries, such as a quantity. */
export class Opaque<Content = unknown> {
  constructor(
    readonly typeName: string,
    readonly content: Content,
    /** Two values of one type are equal if their identities are. */
    readonly identity: string,
    /** False if the server fails when this value is on the right of `==`. */
    readonly isComparable = true,
  ) {}
}

/** What `Name{field: value}` makes. */
export class Struct {
  constructor(
    readonly typeName: string,
    readonly fields: ReadonlyMap<string, Value>,
  ) {}

  field(name: string): Result | undefined {
    return this.fields.get(name);
  }
}

export abstract class CelMap {
  readonly typeName = "map";
  abstract get(key: Value): Value | undefined;
  abstract keys(): List;
  /** For counting cost. Unlike `keys`, it raises no doubt if some keys are unknown. */
  abstract get knownSize(): number;
}

/** A map that an expression builds. */
export class BuiltMap extends CelMap {
  private readonly order: Value[] = [];
  /** The int 1 and the uint 1 are two keys, but either finds the other. */
  private readonly valuesByKeyType = new Map<string, Map<unknown, Value>>();

  constructor(entries: Iterable<readonly [Value, Value]> = []) {
    super();
    for (const [key, value] of entries) this.set(key, value);
  }

  set(key: Value, value: Value): void {
    const values = this.valuesByKeyType.get(typeNameOf(key)) ?? new Map<unknown, Value>();
    if (!values.has(hashKeyOf(key))) this.order.push(key);
    this.valuesByKeyType.set(typeNameOf(key), values.set(hashKeyOf(key), value));
  }

  get(key: Value): Value | undefined {
    for (const type of [typeNameOf(key), "int", "uint", "double"]) {
      const value = this.valuesByKeyType.get(type)?.get(hashKeyOf(key));
      if (value !== undefined) return value;
    }
    return undefined;
  }

  keys(): List {
    return this.order;
  }

  get knownSize(): number {
    return this.order.length;
  }
}

/** Equal numbers of different types are the same key. */
export function hashKeyOf(value: Value): unknown {
  if (typeof value === "number") return Number.isInteger(value) ? BigInt(value) : value;
  return value instanceof Uint ? value.value : value;
}

export function isList(value: Result | undefined): value is List {
  return Array.isArray(value);
}

/** For each list of `x-kubernetes-list-type` set or map, what identifies an item. Such a list has no order. */
export const itemIdentities = new WeakMap<List, (item: Value) => unknown>();

export function typeNameOf(value: Value): string {
  if (typeof value === "string") return "string";
  if (typeof value === "boolean") return "bool";
  if (typeof value === "bigint") return "int";
  if (typeof value === "number") return "double";
  if (value === null) return "null_type";
  if (isList(value)) return "list";
  return value instanceof Uint8Array ? "bytes" : value.typeName;
}

export function codePointCount(text: string): number {
  if (!/[\ud800-\udbff]/.test(text)) return text.length;
  let count = 0;
  for (let at = 0; at < text.length; count++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return count;
}
