// Converts JSON with gaps to CEL values. Reading a gap puts the evaluation in doubt.
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath } from "../../support/json";
import { doubt } from "./doubt";
import { fromJson, JsonMap } from "./json-values";
import type { List, Value } from "./values";

/** A field whose presence or value cannot be known offline. */
export interface Gap {
  readonly path: JsonPath;
  /** Continues the sentence "It was not decided, as …". */
  readonly reason: string;
}

export interface PartlyKnown {
  readonly value: Json;
  readonly gaps?: readonly Gap[];
  /** If set, any absent field outside `metadata` is a gap, because the server may give it a default. */
  readonly whyDefaultsAreUnknown?: string;
}

class MapWithGaps extends JsonMap {
  constructor(
    source: JsonObject,
    convert: (member: Json, key: string) => Value,
    private readonly gaps: ReadonlyMap<unknown, string>,
    private readonly whyAbsentIsUnknown: string | undefined,
  ) {
    super(source, convert);
  }

  override get(key: Value): Value | undefined {
    const value = super.get(key);
    doubt(this.gaps.get(key) ?? (value === undefined ? this.whyAbsentIsUnknown : undefined));
    return value;
  }

  /** Listing a map, counting its entries and comparing it all start here. */
  override keys(): List {
    const [first] = this.gaps.values();
    doubt(first ?? this.whyAbsentIsUnknown);
    return super.keys();
  }
}

export function withGaps({ value, gaps = [], whyDefaultsAreUnknown }: PartlyKnown, path: JsonPath = []): Value {
  const whyAbsentIsUnknown = path[0] === "metadata" ? undefined : whyDefaultsAreUnknown;
  if (gaps.length === 0 && whyAbsentIsUnknown === undefined) return fromJson(value);
  const partAt = (part: Json, step: string | number): Value => {
    const below = gaps.filter((gap) => gap.path[path.length] === step && gap.path.length > path.length + 1);
    return withGaps({ value: part, gaps: below, whyDefaultsAreUnknown }, [...path, step]);
  };
  if (isJsonArray(value)) return value.map(partAt);
  if (!isJsonObject(value)) return fromJson(value);
  // A field is a gap too if it is absent and has a gap below it, or if it is a list with an item that is a gap.
  const own = gaps.filter(
    (gap) =>
      gap.path.slice(path.length + 1).every((step) => typeof step === "number") ||
      !Object.hasOwn(value, gap.path[path.length] ?? ""),
  );
  const reasons = new Map(own.map((gap) => [gap.path[path.length], gap.reason]));
  return new MapWithGaps(value, partAt, reasons, whyAbsentIsUnknown);
}
