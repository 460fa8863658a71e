// Catalogues hold the schemas of CRDs converted to JSON Schema. This converts one back, so that it is checked as its CRD
// would be: with defaults, dropped nulls and CEL rules.
import { arrayAt, objectAt } from "../../kubernetes/review";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
  mapValues,
  stringAt,
  valueAt,
} from "../../support/json";
import { errorAt, type FieldError } from "../field-error";
import { Schema } from "./schema";
import type { Version } from "./versions";

const KEEPS_UNKNOWN = "x-kubernetes-preserve-unknown-fields";

/** Names what the JSON Schema demands of a value that a CRD cannot. */
const UNSUPPORTED = "x-gatewright-unsupported";

const ANY: JsonObject = { [KEEPS_UNKNOWN]: true, nullable: true };

const FOREIGN_KEYWORDS = [
  "patternProperties",
  "propertyNames",
  "dependencies",
  "dependentRequired",
  "dependentSchemas",
  "if",
  "contains",
  "prefixItems",
  "unevaluatedProperties",
  "$dynamicRef",
];

const MAX_DEPTH = 100;

/** A catalogue does not say whether a kind has the status subresource, and nearly all have. */
export function versionFromJsonSchema(root: JsonObject): Version & { readonly schema: Schema } {
  const converted = new Converter(root).convert(root, false);
  // The usual converter closes every object except the root, where the server refuses unknown fields too.
  const isFromCrd =
    valueAt(root, "properties", "kind") !== undefined &&
    valueAt(root, "properties", "spec", "additionalProperties") === false &&
    valueAt(root, "additionalProperties") === undefined &&
    root[KEEPS_UNKNOWN] !== true;
  return {
    name: "",
    isServed: true,
    isDeprecated: false,
    deprecationWarning: undefined,
    schema: new Schema(isFromCrd ? { ...converted, [KEEPS_UNKNOWN]: false } : converted),
    hasStatusSubresource: !arrayAt(root, "required").includes("status"),
    scale: undefined,
  };
}

/** One unchecked entry for each value of which the JSON Schema demands more than was checked. */
export function unsupportedParts(value: Json, schema: Schema, path: JsonPath = []): FieldError[] {
  const feature = schema.string(UNSUPPORTED);
  const text = `was not wholly checked, as its schema uses ${feature ?? ""}; give the CRD with --cluster`;
  return [
    ...(feature === undefined ? [] : [{ ...errorAt(path, text), level: "unchecked" } as const]),
    ...schema.branches("allOf").flatMap((branch) => unsupportedParts(value, branch, path)),
    ...schema.partsOf(value).flatMap((part) => unsupportedParts(part.value, part.schema, [...path, part.step])),
  ];
}

class Converter {
  private readonly known = new Map<JsonObject, JsonObject>();
  private readonly open = new Set<JsonObject>();
  private readonly incomplete = new Set<Json>();

  constructor(private readonly root: JsonObject) {}

  /** `isInBranch` is true below allOf, anyOf, oneOf and not, where the converter's closing of objects is a mistake. */
  convert(source: Json | undefined, isInBranch: boolean): JsonObject {
    if (!isJsonObject(source)) return ANY;
    if (this.open.has(source) || this.open.size > MAX_DEPTH) return this.unsupported(ANY, "recursion");
    this.open.add(source);
    const reference = stringAt(source, "$ref");
    const converted = reference === undefined ? this.node(source, isInBranch) : this.target(reference);
    this.open.delete(source);
    return converted;
  }

  private target(reference: string): JsonObject {
    const steps = reference.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const target = steps[0] === "#" ? objectAt(this.root, ...steps.slice(1)) : undefined;
    if (!target) return this.unsupported(ANY, `the reference ${JSON.stringify(reference)}`);
    const converted = this.known.get(target) ?? this.convert(target, false);
    if (!this.open.has(target)) this.known.set(target, converted);
    return converted;
  }

  private node(source: JsonObject, isInBranch: boolean): JsonObject {
    const { properties, items, additionalProperties, allOf, anyOf, oneOf, not, ...rest } = source;
    const [only, second] = arrayAt(allOf);
    if (stringAt(only, "$ref") !== undefined && !second && !properties)
      return { ...this.convert(only, isInBranch), ...scalarKeywords(rest) };

    const part = (value: Json): JsonObject => this.convert(value, isInBranch);
    const foreign = FOREIGN_KEYWORDS.find((key) => key in source) ?? (isJsonArray(items) ? "a tuple" : undefined);
    const isClosed = additionalProperties === false && !isInBranch && !foreign && source[KEEPS_UNKNOWN] !== true;
    const isMap = isJsonObject(additionalProperties) && !foreign;
    const isList = isJsonObject(items) && !foreign;
    // The converter takes a field that is named "properties" for a schema, and adds a keyword beside it.
    const fields = Object.fromEntries(Object.entries(objectAt(properties) ?? {}).filter(([, one]) => one !== false));
    const converted = {
      ...scalarKeywords(rest),
      ...(properties !== undefined && { properties: mapValues(fields, part) }),
      ...(isList && { items: part(items) }),
      ...(isMap && { additionalProperties: part(additionalProperties) }),
      [KEEPS_UNKNOWN]: source[KEEPS_UNKNOWN] === true || !(isClosed || isMap || isList),
    };

    const branches = Object.entries({ allOf, anyOf: anyOf ?? typeBranches(source), oneOf, not }).flatMap(
      ([keyword, value]) =>
        value === undefined
          ? []
          : [{ keyword, schemas: (isJsonArray(value) ? value : [value]).map((one) => this.convert(one, true)) }],
    );
    // A branch that is checked only in part may seem to match, which oneOf and not would turn into a denial.
    const undecided = branches.find(
      ({ keyword, schemas }) => keyword !== "allOf" && schemas.some((one) => this.incomplete.has(one)),
    );
    const logic = branches
      .filter(({ keyword }) => !undecided || keyword === "allOf")
      .map(({ keyword, schemas }): [string, Json] => [keyword, keyword === "not" ? (schemas[0] ?? ANY) : schemas]);
    const whole = { ...converted, ...Object.fromEntries(logic) };
    const feature = foreign ?? (undecided && `keywords under ${undecided.keyword} that no CRD has`);
    if (feature !== undefined) return this.unsupported(whole, feature);
    const parts = [
      ...Object.values(converted.properties ?? {}),
      converted.items,
      converted.additionalProperties,
      ...branches.flatMap(({ schemas }) => schemas),
    ];
    if (parts.some((one) => this.incomplete.has(one ?? null))) this.incomplete.add(whole);
    return whole;
  }

  private unsupported(schema: JsonObject, feature: string): JsonObject {
    const marked = { ...schema, [UNSUPPORTED]: feature };
    this.incomplete.add(marked);
    return marked;
  }
}

function typesOf({ type }: JsonObject): Json[] {
  return isJsonArray(type) ? [...type] : type === undefined ? [] : [type];
}

function typeBranches(source: JsonObject): Json[] | undefined {
  const types = typesOf(source).filter((type) => type !== "null");
  return types.length > 1 ? types.map((type) => ({ type })) : undefined;
}

/** The keywords without subschemas, in the spelling of OpenAPI 3.0. */
function scalarKeywords(source: JsonObject): JsonObject {
  const { type, const: constant, exclusiveMinimum, exclusiveMaximum, ...rest } = source;
  const [first, second] = typesOf(source).filter((one) => one !== "null");
  const bound = (name: "Minimum" | "Maximum", value: Json | undefined): JsonObject => ({
    ...(typeof value === "number" && { [name.toLowerCase()]: value }),
    ...(value !== undefined && { [`exclusive${name}`]: value !== false }),
  });
  return {
    ...rest,
    ...(first !== undefined && second === undefined && { type: first }),
    ...(typesOf(source).includes("null") && { nullable: true }),
    // A branch that admits only null must match no other value.
    ...(type === "null" && { not: {} }),
    ...(constant !== undefined && { enum: [constant] }),
    ...(source.uniqueItems === true && { "x-kubernetes-list-type": "set" }),
    ...(source.format === "int-or-string" && { "x-kubernetes-int-or-string": true }),
    ...bound("Minimum", exclusiveMinimum),
    ...bound("Maximum", exclusiveMaximum),
  };
}
