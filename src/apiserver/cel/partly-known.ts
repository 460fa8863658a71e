// Converts JSON with gaps to CEL values. Reading a gap puts the evaluation in doubt.
import { type CelInput, celList, celMap } from "@bufbuild/cel";
import { isJsonArray, isJsonObject, type Json, type JsonPath } from "../../support/json";
import { doubt } from "./doubt";
import { typed } from "./values";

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

class MapWithGaps extends Map<string, CelInput> {
  constructor(
    entries: readonly (readonly [string, CelInput])[],
    private readonly gaps: ReadonlyMap<unknown, string>,
    private readonly whyAbsentIsUnknown: string | undefined,
  ) {
    super(entries);
  }

  override get(key: string): CelInput | undefined {
    const value = super.get(key);
    doubt(this.gaps.get(key) ?? (value === undefined ? this.whyAbsentIsUnknown : undefined));
    return value;
  }

  /** The library lists a map, and compares two, only after it has asked for the keys or the size. */
  override get size(): number {
    this.doubtWhole();
    return super.size;
  }

  override keys(): MapIterator<string> {
    this.doubtWhole();
    return super.keys();
  }

  override entries(): MapIterator<[string, CelInput]> {
    this.doubtWhole();
    return super.entries();
  }

  private doubtWhole(): void {
    const [first] = this.gaps.values();
    doubt(first ?? this.whyAbsentIsUnknown);
  }
}

export function withGaps({ value, gaps = [], whyDefaultsAreUnknown }: PartlyKnown, path: JsonPath = []): CelInput {
  const whyAbsentIsUnknown = path[0] === "metadata" ? undefined : whyDefaultsAreUnknown;
  if (gaps.length === 0 && whyAbsentIsUnknown === undefined) return typed(value, undefined);
  const partAt = (step: string | number, part: Json): CelInput => {
    const below = gaps.filter((gap) => gap.path[path.length] === step && gap.path.length > path.length + 1);
    return withGaps({ value: part, gaps: below, whyDefaultsAreUnknown }, [...path, step]);
  };
  if (isJsonArray(value)) return celList(value.map((item, index) => partAt(index, item)));
  if (!isJsonObject(value)) return typed(value, undefined);
  // A gap below a field that is absent makes that field a gap.
  const own = gaps.filter(
    (gap) => gap.path.length === path.length + 1 || !Object.hasOwn(value, gap.path[path.length] ?? ""),
  );
  const entries = Object.entries(value).map(([key, part]) => [key, partAt(key, part)] as const);
  const reasons = new Map(own.map((gap) => [gap.path[path.length], gap.reason]));
  return celMap(new MapWithGaps(entries, reasons, whyAbsentIsUnknown));
}
