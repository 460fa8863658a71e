import type { JsonType, Reads } from "../../model/ir/program";
import { isJsonArray, type Json, type JsonObject } from "../../support/json";
import { problemsIn } from "./guard";

/**
 * A fast type check of one value against the merged reads of many programs. If the value passes, no program sees a
 * wrong type or needs a zero value, so all can share one decoded copy. Otherwise each program checks it separately.
 */
export class Screen {
  private readonly takes: Readonly<Record<JsonType, boolean>>;
  private readonly whole: boolean;
  /** Whether some program treats a null or missing value as a zero value or as malformed. */
  private readonly isNeeded: boolean;
  private parts?: Parts;

  constructor(private readonly all: readonly Reads[]) {
    const takes = (type: JsonType): boolean => all.every(({ types }) => types.length === 0 || types.includes(type));
    this.takes = {
      string: takes("string"),
      number: takes("number"),
      boolean: takes("boolean"),
      array: takes("array"),
      object: takes("object"),
    };
    this.whole = all.some(({ whole }) => whole);
    this.isNeeded = all.some(({ absence }) => absence !== "undefined");
  }

  passes(value: Json | undefined): boolean {
    if (value === undefined || value === null) return !this.isNeeded;
    if (typeof value === "string") return this.takes.string;
    if (typeof value === "boolean") return this.takes.boolean;
    if (typeof value === "number") return this.takes.number && (!this.whole || Number.isInteger(value));
    return isJsonArray(value)
      ? this.takes.array && this.passesItems(value)
      : this.takes.object && this.passesFields(value);
  }

  private passesItems(items: readonly Json[]): boolean {
    const { element } = (this.parts ??= partsOf(this.all));
    return element === undefined || items.every((item) => element.passes(item));
  }

  private passesFields(object: JsonObject): boolean {
    const { fields, rest, neededKeys, unions, fillsNulls, reorders } = (this.parts ??= partsOf(this.all));
    if (reorders) return false;
    for (const key in object) {
      const value = object[key];
      if ((value === null && fillsNulls) || (fields.get(key) ?? rest)?.passes(value) === false) return false;
    }
    for (const key of neededKeys) if (!Object.hasOwn(object, key)) return false;
    for (const reads of unions) if (problemsIn(object, reads, []).length > 0) return false;
    return true;
  }
}

interface Parts {
  readonly element: Screen | undefined;
  readonly fields: ReadonlyMap<string, Screen | undefined>;
  readonly rest: Screen | undefined;
  readonly neededKeys: readonly string[];
  /** The fields read from a discriminated union depend on its value, so these reads cannot be merged. */
  readonly unions: readonly Reads[];
  readonly fillsNulls: boolean;
  readonly reorders: boolean;
}

function partsOf(all: readonly Reads[]): Parts {
  const merged = (partOf: (reads: Reads) => Reads | undefined): Screen | undefined => {
    const parts = all.flatMap((reads) => partOf(reads) ?? []);
    return parts.length > 0 ? new Screen(parts) : undefined;
  };
  const keys = new Set(all.flatMap(({ fields }) => [...fields.keys()]));
  return {
    element: merged(({ element }) => element),
    fields: new Map([...keys].map((key) => [key, merged(({ fields, rest }) => fields.get(key) ?? rest)])),
    rest: merged(({ rest }) => rest),
    neededKeys: [...new Set(all.flatMap(neededKeysOf))],
    unions: all.filter(({ arms }) => arms.length > 0),
    fillsNulls: all.some(({ nullValue }) => nullValue !== undefined),
    reorders: all.some(({ leadingKeys }) => leadingKeys.length > 0),
  };
}

function neededKeysOf({ fields, rest, restKeys }: Reads): string[] {
  const named = [...fields].flatMap(([key, { absence }]) => (absence === "undefined" ? [] : [key]));
  return rest?.absence === "malformed" && restKeys !== "all" ? [...named, ...restKeys] : named;
}
