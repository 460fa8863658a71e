// Models the server's decoder: an object is decoded into Go types, defaulted, and serialized as JSON again.
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../support/json";
import { parseQuantity, quantityText, roundUpToMilli } from "../../kubernetes/quantities";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { memoized } from "../../support/memo";
import { entryOf, type Field, isZero, type Schemas, schemasOf, stableName, ZERO_SCALARS } from "../openapi/model";
import { type Edit, fill, withEach } from "./edits";
import { OBJECT_DEFAULTS } from "./objects";
import { POD_DEFAULTS } from "./pods";
import { WORKLOAD_DEFAULTS } from "./workloads";

/** The defaults by struct. Each runs after those of the struct's fields, and after nulls and omitted zeros are gone. */
const DEFAULTS: Readonly<Record<string, Edit>> = { ...POD_DEFAULTS, ...WORKLOAD_DEFAULTS, ...OBJECT_DEFAULTS };

interface Layout {
  readonly fields: ReadonlyMap<string, Field>;
  /** The fields that are serialized even if the manifest omits them. */
  readonly alwaysThere: readonly (readonly [string, Field])[];
  readonly defaults: Edit | undefined;
}

const layoutsIn = memoized((schemas: Schemas) => memoized((type: string) => layoutOf(type, schemas)), new WeakMap());

function layoutOf(type: string, { structOf }: Schemas): Layout {
  const fields = Object.entries(structOf(type) ?? {});
  return {
    fields: new Map(fields),
    alwaysThere: fields.filter(([, field]) => field.default !== undefined && !isOmitted(field.default, field)),
    defaults: entryOf(DEFAULTS, stableName(type)),
  };
}

/** Unknown fields and values of the wrong type are kept. Unchanged values are shared with the input, to save memory. */
export function normalize(object: JsonObject, type: string, profile: ServerProfile = DEFAULT_PROFILE): JsonObject {
  return normalizeStruct(object, type, schemasOf(profile));
}

function normalizeStruct(object: JsonObject, type: string, schemas: Schemas): JsonObject {
  const { fields, alwaysThere, defaults } = layoutsIn(schemas)(type);
  let decoded = withEach(object, (value, key) => {
    const field = fields.get(key);
    if (!field) return value;
    return value === null || isOmitted(value, field) ? undefined : normalizeValue(value, field, 0, schemas);
  });
  for (const [key, field] of alwaysThere) {
    if (decoded[key] === undefined)
      decoded = fill(decoded, { [key]: normalizeValue(field.default ?? null, field, 0, schemas) });
  }
  return defaults?.(decoded) ?? decoded;
}

function isOmitted(value: Json, field: Field): boolean {
  return field.omitEmpty === true && isZero(value, field);
}

function normalizeValue(value: Json, field: Field, depth: number, schemas: Schemas): Json {
  if (typeof value === "string" && field.type !== "quantity") return value;
  const layer = field.layers?.[depth];
  if (layer === "list") {
    if (!isJsonArray(value)) return value;
    const items = value.map((item) => normalizeValue(item, field, depth + 1, schemas));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (layer === "map")
    return isJsonObject(value) ? withEach(value, (item) => normalizeValue(item, field, depth + 1, schemas)) : value;
  // From here on, null is an element of a collection, and reads as the zero value.
  if (field.type === "quantity") return canonicalQuantity(value ?? 0, field);
  if (!schemas.structOf(field.type)) return value ?? entryOf(ZERO_SCALARS, field.type) ?? null;
  const object = value ?? {};
  return isJsonObject(object) ? normalizeStruct(object, field.type, schemas) : value;
}

function canonicalQuantity(value: Json, { layers }: Field): Json {
  const quantity = parseQuantity(value);
  if (!quantity) return value;
  const isResourceList = layers?.[0] === "map";
  return quantityText(isResourceList ? roundUpToMilli(quantity) : quantity);
}
