import type { JsonType, Reads } from "../../model/ir/program";
import { isJsonArray, type Json, type JsonObject } from "../../support/json";
import { typeMismatchesIn } from "./guard";

/**
 * A fast type check of one value against the merged reads of many programs. If the value passes, no program sees a
 * wrong type or needs a zero value, so all can share one decoded copy. Otherwise each program checks it separately.
 */
export class PreCheck {
  private readonly accepts: Readonly<Record<JsonType, boolean>>;
  private readonly whole: boolean;
  /** Whether some program treats a null or missing value as a zero value or as malformed. */
  private readonly isRequired: boolean;
  private parts?: Parts;

  constructor(private readonly all: readonly Reads[]) {
    const accepts = (type: JsonType): boolean => all.every(({ types }) => types.length === 0 || types.includes(type));
    this.accepts = {
      string: accepts("string"),
      number: accepts("number"),
      boolean: accepts("boolean"),
      array: accepts("array"),
      object: accepts("object"),
    };
    this.whole = all.some(({ whole }) => whole);
    this.isRequired = all.some(({ absence }) => absence !== "undefined");
  }

  passes(value: Json | undefined): boolean {
    if (value === undefined || value === null) return !this.isRequired;
    if (typeof value === "string") return this.accepts.string;
    if (typeof value === "boolean") return this.accepts.boolean;
    if (typeof value === "number") return this.accepts.number && (!this.whole || Number.isInteger(value));
    return isJsonArray(value)
      ? this.accepts.array && this.passesItems(value)
      : this.accepts.object && this.passesFields(value);
  }

  private passesItems(items: readonly Json[]): boolean {
    const { element } = (this.parts ??= partsOf(this.all));
    return element === undefined || items.every((item) => element.passes(item));
  }

  private passesFields(object: JsonObject): boolean {
    const { fields, rest, requiredKeys, unmerged, fillsNulls, reorders } = (this.parts ??= partsOf(this.all));
    if (reorders) return false;
    for (const key in object) {
      const value = object[key];
      if ((value === null && fillsNulls) || (fields.get(key) ?? rest)?.passes(value) === false) return false;
    }
    for (const key of requiredKeys) if (!Object.hasOwn(object, key)) return false;
    for (const reads of unmerged) if (typeMismatchesIn(object, reads, []).length > 0) return false;
    return true;
  }
}

interface Parts {
  readonly element: PreCheck | undefined;
  readonly fields: ReadonlyMap<string, PreCheck | undefined>;
  readonly rest: PreCheck | undefined;
  readonly requiredKeys: readonly string[];
  /** The fields read from a discriminated union depend on its value, and those of a recursive type have no end. */
  readonly unmerged: readonly Reads[];
  readonly fillsNulls: boolean;
  readonly reorders: boolean;
}

function partsOf(all: readonly Reads[]): Parts {
  const preCheckOf = (partOf: (reads: Reads) => Reads | undefined): PreCheck | undefined => {
    const parts = all.flatMap((reads) => partOf(reads) ?? []);
    return parts.length > 0 ? new PreCheck(parts) : undefined;
  };
  const keys = new Set(all.flatMap(({ fields }) => [...fields.keys()]));
  return {
    element: preCheckOf(({ element }) => element),
    fields: new Map([...keys].map((key) => [key, preCheckOf(({ fields, rest }) => fields.get(key) ?? rest)])),
    rest: preCheckOf(({ rest }) => rest),
    requiredKeys: [...new Set(all.flatMap(requiredKeysOf))],
    unmerged: all.filter(({ arms, repeats }) => arms.length > 0 || repeats),
    fillsNulls: all.some(({ nullValue }) => nullValue !== undefined),
    reorders: all.some(({ leadingKeys }) => leadingKeys.length > 0),
  };
}

function requiredKeysOf({ fields, rest, restKeys }: Reads): string[] {
  const named = [...fields].flatMap(([key, { absence }]) => (absence === "undefined" ? [] : [key]));
  return rest?.absence === "malformed" && restKeys !== "all" ? [...named, ...restKeys] : named;
}
