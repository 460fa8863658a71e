import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath } from "../../support/json";
import { type GatedField, gatedOff, isDroppedFrom } from "./gated-fields";
import { entryOf, type Field, isZero, type Schemas } from "./model";

/** A field of a manifest that the schemas lack, or whose feature gate is off. */
export interface InactiveField {
  readonly path: JsonPath;
  readonly value: Json;
  /** Undefined if the schemas lack the field. */
  readonly gated: GatedField | undefined;
}

/** Only the outermost ones are listed, and none that the server cannot tell from absence. */
export function inactiveFields(root: JsonObject, rootType: string, { profile, structOf }: Schemas): InactiveField[] {
  const found: InactiveField[] = [];

  function searchStruct(object: JsonObject, type: string, above: JsonPath): void {
    const struct = structOf(type);
    if (!struct) return;
    for (const [key, value] of Object.entries(object)) {
      const field = entryOf(struct, key);
      if (value === null || (field?.omitEmpty && isZero(value, field))) continue;
      const gated = gatedOff(profile, type, key);
      if (!field || (gated && isDroppedFrom(root, [...above, key], gated)))
        found.push({ path: [...above, key], value, gated });
      else if (typeof value === "object") search(value, field, 0, [...above, key]);
    }
  }

  function search(value: Json, field: Field, depth: number, path: JsonPath): void {
    const layer = field.layers?.[depth];
    if (layer === "list" && isJsonArray(value)) {
      for (const [index, item] of value.entries()) search(item, field, depth + 1, [...path, index]);
    } else if (layer === "map" && isJsonObject(value)) {
      for (const [key, item] of Object.entries(value)) search(item, field, depth + 1, [...path, key]);
    } else if (layer === undefined && isJsonObject(value)) {
      searchStruct(value, field.type, path);
    }
  }

  searchStruct(root, rootType, []);
  return found;
}
