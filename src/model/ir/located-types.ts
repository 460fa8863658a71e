// The types of JSON values in which every object and array carries its position. An array has no field to hold that,
// so it is wrapped in an object.
import {
  isClosed,
  type JsonSource,
  PARSED_JSON,
  recordOf,
  SCALAR_TAGS,
  only,
  objectsOf,
  type Type,
  UNKNOWN_INPUT,
  type Variant,
} from "./types";

/** The field of a wrapper that holds the array. */
export const ITEMS_KEY = "\0items";

export function wrapperOf(array: Type): Type {
  return recordOf([[ITEMS_KEY, array]]);
}

export function isWrapper(variant: Variant): boolean {
  return variant.tag === "object" && isClosed(variant) && variant.fields.has(ITEMS_KEY);
}

export function jsonSourceOf(variant: Variant): JsonSource | undefined {
  return "json" in variant ? variant.json : undefined;
}

function located(plain: Type, json: JsonSource): Type {
  const type = [...only(plain, ...SCALAR_TAGS)];
  const objects = objectsOf(plain).map((object) => ({ ...object, rest: type, json }));
  type.push(...wrapperOf([{ tag: "array", element: type, json }]), ...objects);
  return type;
}

export const LOCATED_INPUT: Type = located(UNKNOWN_INPUT, "located input");
export const LOCATED_JSON: Type = located(PARSED_JSON, "located parsed");
