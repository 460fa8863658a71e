// Converts JSON to CEL values, using a schema to choose their types as the server does.
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../support/json";
import { unescaped } from "./syntax/property-names";
import { offsetMinutesOf, parseDate, parseDateTime, parseDuration } from "./syntax/time";
import { CelMap, Duration, hashKeyOf, itemIdentities, type List, Timestamp, type Value } from "./values";

/** The parts of a schema that determine a value's CEL type. */
export interface Shape {
  readonly type: string | undefined;
  readonly format: string | undefined;
  readonly listType: string | undefined;
  readonly listKeys: readonly string[];
  readonly items: Shape | undefined;
  /** The shape of a map's values. */
  readonly values: Shape | undefined;
  property(name: string): Shape | undefined;
}

/** Without a shape, a whole number is an int, and no string is converted to a timestamp, duration or bytes. */
export function fromJson(value: Json, shape?: Shape): Value {
  if (typeof value === "number")
    return Number.isInteger(value) && Math.abs(value) < 2 ** 63 && shape?.type !== "number" ? BigInt(value) : value;
  if (typeof value === "string") return (shape?.type === "string" ? formatted(value, shape.format) : null) ?? value;
  if (!isJsonArray(value) && !isJsonObject(value)) return value;
  const converted = isJsonArray(value) ? listFrom(value, shape) : mapFrom(value, shape);
  if (shape) shapedSources.set(converted, value);
  return converted;
}

const shapedSources = new WeakMap<object, Json>();

/** The JSON of a list or a map that a schema has shaped. */
export function shapedSourceOf(value: Value): Json | undefined {
  return typeof value === "object" && value !== null ? shapedSources.get(value) : undefined;
}

function mapFrom(object: JsonObject, shape: Shape | undefined): CelMap {
  const values = shape?.values;
  return shape && !values ? new JsonFields(object, shape) : new JsonMap(object, (member) => fromJson(member, values));
}

function listFrom(items: readonly Json[], shape: Shape | undefined): List {
  const itemShape = shape?.items;
  const list = items.map((item) => fromJson(item, itemShape));
  if (shape?.listType === "set") itemIdentities.set(list, hashKeyOf);
  if (shape?.listType === "map") {
    const { listKeys } = shape;
    itemIdentities.set(list, (item) =>
      item instanceof JsonMap ? JSON.stringify(listKeys.map((key) => item.source[key])) : item,
    );
  }
  return list;
}

/** Converts each member when it is first read. */
export class JsonMap extends CelMap {
  private readonly members = new Map<string, Value>();
  private names: List | undefined;

  constructor(
    readonly source: JsonObject,
    private readonly convert: (member: Json, key: string) => Value | undefined,
  ) {
    super();
  }

  get(key: Value): Value | undefined {
    if (typeof key !== "string") return undefined;
    const known = this.members.get(key);
    if (known !== undefined) return known;
    const member = Object.hasOwn(this.source, key) ? this.source[key] : undefined;
    const value = member === undefined ? undefined : this.convert(member, key);
    if (value !== undefined) this.members.set(key, value);
    return value;
  }

  keys(): List {
    return this.knownKeys();
  }

  get knownSize(): number {
    return this.knownKeys().length;
  }

  private knownKeys(): List {
    return (this.names ??= Object.keys(this.source).filter((key) => this.source[key] !== undefined));
  }
}

/** An object whose schema lists its properties. A null field is absent, and a name may be escaped. */
class JsonFields extends JsonMap {
  constructor(source: JsonObject, shape: Shape) {
    super(source, (member, key) => (member === null ? undefined : fromJson(member, shape.property(key))));
  }

  override get(key: Value): Value | undefined {
    return super.get(key) ?? (typeof key === "string" ? super.get(unescaped(key)) : undefined);
  }
}

function formatted(text: string, format: string | undefined): Value | undefined {
  switch (format) {
    case "byte":
      return Buffer.from(text, "base64");
    case "duration": {
      const nanos = parseDuration(text);
      return nanos === undefined ? undefined : new Duration(nanos);
    }
    case "date":
    case "date-time": {
      const nanos = format === "date" ? parseDate(text) : parseDateTime(text);
      return nanos === undefined ? undefined : new Timestamp(nanos, offsetMinutesOf(text));
    }
    default:
      return undefined;
  }
}
