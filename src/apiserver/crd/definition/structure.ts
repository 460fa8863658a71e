// Checks that a CRD's schema is structural: it gives every field a type, in the server's subset of OpenAPI.
import { isDeepStrictEqual } from "node:util";
import { isJsonArray, type JsonPath, valueAt } from "../../../support/json";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import { compilePattern } from "../../cel/syntax/patterns";
import { type FieldError, errorAt, errorIf, quoted } from "../../field-error";
import { Schema } from "../schema";
import { defaultErrors, listErrors } from "./annotations";
import { validationRuleErrors } from "./validation-rules";

const TYPES = ["object", "array", "string", "integer", "number", "boolean"];
const UNSUPPORTED = ["$ref", "$schema", "id", "definitions", "dependencies", "patternProperties", "additionalItems"];
const NOT_IN_BRANCHES = /^(type|title|description|default|nullable|additionalProperties|x-kubernetes-.*)$/;
const INT_OR_STRING = [{ type: "integer" }, { type: "string" }];

export interface SchemaNode {
  readonly schema: Schema;
  readonly path: JsonPath;
}

export function structureErrors(root: Schema, path: JsonPath): FieldError[] {
  const metadata = root.property("metadata");
  const isRestricted =
    metadata?.propertyNames.some((name) => name !== "name" && name !== "generateName") === true ||
    keywordsOf(metadata ?? Schema.EMPTY).some((keyword) => !["type", "properties"].includes(keyword));
  return [
    ...errorIf(
      (root.type ?? "object") !== "object",
      [...path, "type"],
      `cannot be ${quoted(root.type ?? "")} at the root; use object`,
    ),
    ...errorIf(root.isNullable, [...path, "nullable"], "cannot be true at the root; remove it"),
    ...errorIf(
      isRestricted,
      [...path, "properties", "metadata"],
      'may restrict only name and generateName; keep "type: object" and those two properties, with no description',
    ),
    ...nodeErrors({ schema: root, path }, true, true),
  ];
}

/** `hasOldValue` is false below a list whose items cannot be correlated with the old ones in an update. */
function nodeErrors(node: SchemaNode, isRoot: boolean, hasOldValue: boolean): FieldError[] {
  const { schema, path } = node;
  const own = [
    ...typeErrors(node),
    ...keywordErrors(node),
    ...(isRoot || schema.isEmbeddedResource ? resourceErrors(node) : []),
    ...listErrors(schema, path),
    ...validationRuleErrors(schema, path, hasOldValue),
    ...branchesOf(node).flatMap(branchErrors),
  ];
  const pairsParts = hasOldValue && (schema.type !== "array" || schema.listType === "map");
  const errors = [...own, ...childrenOf(node).flatMap((child) => nodeErrors(child, false, pairsParts))];
  // A default cannot be validated against a schema that is itself invalid.
  return errors.length > 0 ? errors : defaultErrors(schema, path);
}

export function childrenOf({ schema, path }: SchemaNode): SchemaNode[] {
  const steps = [["items"], ["additionalProperties"], ...schema.propertyNames.map((name) => ["properties", name])];
  return steps.flatMap((step) => {
    // A property with nothing below it is an empty schema.
    const child = Schema.at(schema.source, ...step) ?? (step.length > 1 ? Schema.EMPTY : undefined);
    return child ? [{ schema: child, path: [...path, ...step] }] : [];
  });
}

/** The schemas under allOf, anyOf, oneOf and not, except for the usual spelling of int-or-string. */
function branchesOf({ schema, path }: SchemaNode): SchemaNode[] {
  const spellsIntOrString = isDeepStrictEqual(schema.source.anyOf, INT_OR_STRING);
  const listed = ["allOf", ...(spellsIntOrString ? [] : ["anyOf"]), "oneOf"].flatMap((keyword) =>
    schema.branches(keyword).map((branch, at) => ({ schema: branch, path: [...path, keyword, at] })),
  );
  const banned = Schema.at(schema.source, "not");
  return banned ? [...listed, { schema: banned, path: [...path, "not"] }] : listed;
}

function branchErrors(node: SchemaNode): FieldError[] {
  const misplaced = keywordsOf(node.schema).filter((keyword) => NOT_IN_BRANCHES.test(keyword));
  return [
    ...misplaced.map((keyword) =>
      errorAt([...node.path, keyword], "is not allowed under allOf, anyOf, oneOf or not; move it outside them"),
    ),
    ...keywordErrors(node),
    ...[...branchesOf(node), ...childrenOf(node)].flatMap(branchErrors),
  ];
}

/** The keywords whose value is not null, false or empty. */
function keywordsOf({ source }: Schema): string[] {
  const isBlank = (keyword: string): boolean =>
    [null, false, "", [], {}].some((blank) => isDeepStrictEqual(source[keyword], blank));
  return Object.keys(source).filter((keyword) => !isBlank(keyword));
}

function typeErrors({ schema, path }: SchemaNode): FieldError[] {
  const { type, source } = schema;
  const at = [...path, "type"];
  const needsType = !schema.isIntOrString && !schema.keepsUnknownFields;
  return [
    ...errorIf(needsType && (source.type ?? "") === "", at, `is required; add it, with one of: ${TYPES.join(", ")}`),
    ...errorIf(
      !TYPES.includes(type ?? "object"),
      at,
      `cannot be ${quoted(type ?? "")}; use one of: ${TYPES.join(", ")}`,
    ),
    ...errorIf(
      type === "array" && !schema.items && arrayAt(source, "items").length === 0,
      [...path, "items"],
      "is required in an array; add the schema of its items",
    ),
    ...errorIf(
      schema.isIntOrString && schema.keepsUnknownFields,
      [...path, "x-kubernetes-preserve-unknown-fields"],
      "cannot go with x-kubernetes-int-or-string; remove one of them",
    ),
  ];
}

function keywordErrors({ schema, path }: SchemaNode): FieldError[] {
  const { source } = schema;
  const at = (keyword: string): JsonPath => [...path, keyword];
  const pattern = compilePattern(schema.string("pattern") ?? "");
  const isMap = (source.additionalProperties ?? true) !== true;
  return [
    ...UNSUPPORTED.filter((keyword) => keyword in source && keywordsOf(schema).includes(keyword)).map((keyword) =>
      errorAt(at(keyword), "is not supported in a CRD; remove it, and write out any schema that it stands for"),
    ),
    ...errorIf(schema.flag("uniqueItems"), at("uniqueItems"), 'cannot be true; use "x-kubernetes-list-type: set"'),
    ...errorIf(
      isJsonArray(source.items) && arrayAt(source, "items").length > 0,
      at("items"),
      "cannot be a list; give one schema for all items",
    ),
    ...errorIf(
      isMap && schema.propertyNames.length > 0,
      at("additionalProperties"),
      "cannot go with properties; remove one of them",
    ),
    ...errorIf(
      source["x-kubernetes-preserve-unknown-fields"] === false,
      at("x-kubernetes-preserve-unknown-fields"),
      "cannot be false; remove it",
    ),
    ...(pattern instanceof Error
      ? [errorAt(at("pattern"), `is no regular expression in Go's RE2 syntax (${pattern.message}); rewrite it`)]
      : []),
  ];
}

/** Validates the schema of a whole resource, which is the root or an embedded resource. */
function resourceErrors({ schema, path }: SchemaNode): FieldError[] {
  const isEmbedded = schema.isEmbeddedResource;
  const hasFields = schema.keepsUnknownFields || Object.keys(objectAt(schema.source, "properties") ?? {}).length > 0;
  return [
    ...errorIf(isEmbedded && schema.type !== "object", [...path, "type"], "must be object in an embedded resource"),
    ...errorIf(
      isEmbedded && !hasFields,
      [...path, "properties"],
      "is required in an embedded resource; add it, or set x-kubernetes-preserve-unknown-fields",
    ),
    ...errorIf(
      valueAt(schema.source, "additionalProperties") !== undefined,
      [...path, "additionalProperties"],
      "is not allowed on a whole resource; use properties or x-kubernetes-preserve-unknown-fields",
    ),
    ...Object.entries({ apiVersion: "string", kind: "string", metadata: "object" }).flatMap(([field, type]) =>
      errorIf(
        (schema.property(field)?.type ?? type) !== type,
        [...path, "properties", field, "type"],
        `must be ${type}, as in every resource`,
      ),
    ),
  ];
}
