import { RE2JS } from "re2js";
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../support/json";

/** Keywords that mean the same in JSON Schema and in a CustomResourceDefinition. */
const SHARED_KEYWORDS: readonly string[] = [
  "description",
  "default",
  "enum",
  "required",
  "minimum",
  "maximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
  "pattern",
];

const ANYTHING = { "x-kubernetes-preserve-unknown-fields": true } as const;

/**
 * Converts a parameter schema to the structural subset that Kubernetes accepts. Whatever that subset cannot express,
 * such as most unions, is loosened, so that a valid value is never rejected or pruned.
 */
export function structuralSchema(schema: Json | undefined): JsonObject {
  if (!isJsonObject(schema)) return ANYTHING;
  const forms = isJsonArray(schema.anyOf) ? schema.anyOf.filter(isJsonObject) : [schema];
  const values = forms.filter((form) => form.type !== "null");
  const isNullable = forms.some((form) => typesOf(form).includes("null"));
  const [only] = values;
  const isSingle = only !== undefined && values.length === 1;
  return {
    ...(isSingle ? { ...shapeOf(only), ...sharedKeywords(only) } : shapeOfTypes(values.flatMap(typesOf))),
    ...sharedKeywords(schema),
    ...(isNullable && { nullable: true }),
  };
}

function shapeOf(schema: JsonObject): JsonObject {
  if (schema.type === "array") return { type: "array", items: itemsOf(schema) };
  if (schema.type !== "object") return shapeOfTypes(typesOf(schema));

  const { properties, additionalProperties: others, patternProperties } = schema;
  const isOpen = others !== false || patternProperties !== undefined;
  if (!isJsonObject(properties) || Object.keys(properties).length === 0) {
    if (isJsonObject(others)) return { type: "object", additionalProperties: structuralSchema(others) };
    return { type: "object", ...(isOpen && ANYTHING) };
  }
  const structural = Object.entries(properties).map(([name, property]) => [name, structuralSchema(property)] as const);
  return { type: "object", properties: Object.fromEntries(structural), ...(isOpen && ANYTHING) };
}

/** A structural schema has no tuples, so a tuple becomes a list of the union of its element types. */
function itemsOf({ items, additionalItems }: JsonObject): JsonObject {
  if (!isJsonArray(items)) return structuralSchema(items);
  const elements = additionalItems === undefined ? items : [...items, additionalItems];
  return structuralSchema({ anyOf: [...new Map(elements.map((form) => [JSON.stringify(form), form])).values()] });
}

function shapeOfTypes(types: readonly string[]): JsonObject {
  const name = [...new Set(types)]
    .filter((type) => type !== "null")
    .sort()
    .join(" ");
  if (["string", "number", "integer", "boolean"].includes(name)) return { type: name };
  if (name === "integer string") return { "x-kubernetes-int-or-string": true };
  return name === "object" ? { type: "object", ...ANYTHING } : ANYTHING;
}

function typesOf({ type }: JsonObject): string[] {
  return (isJsonArray(type) ? type : [type]).map((name) => (typeof name === "string" ? name : "any"));
}

function sharedKeywords(schema: JsonObject): JsonObject {
  const isShared = ([keyword, value]: [string, Json]): boolean =>
    SHARED_KEYWORDS.includes(keyword) && (keyword !== "pattern" || isGoPattern(value));
  return Object.fromEntries(Object.entries(schema).filter(isShared));
}

/** The API server refuses a whole CRD for one pattern that has a lookahead or a backreference. */
function isGoPattern(pattern: Json): boolean {
  try {
    return typeof pattern === "string" && Boolean(RE2JS.compile(pattern));
  } catch {
    return false;
  }
}
