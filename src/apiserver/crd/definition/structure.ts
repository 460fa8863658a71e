// A CRD's schema must be structural: it says the type of every part, in the subset of OpenAPI that the server knows.
import { isDeepStrictEqual } from "node:util";
import { isJsonArray, type JsonPath, valueAt } from "../../../support/json";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import { compilePattern } from "../../cel/syntax/patterns";
import { type FieldError, problemAt, problemIf, shown } from "../../field-error";
import { Schema } from "../schema";
import { defaultProblems, listProblems } from "./annotations";
import { ruleFormProblems } from "./validation-rules";

const TYPES = ["object", "array", "string", "integer", "number", "boolean"];
const UNSUPPORTED = ["$ref", "$schema", "id", "definitions", "dependencies", "patternProperties", "additionalItems"];
const NOT_IN_BRANCHES = /^(type|title|description|default|nullable|additionalProperties|x-kubernetes-.*)$/;
const INT_OR_STRING = [{ type: "integer" }, { type: "string" }];

interface Node {
  readonly schema: Schema;
  readonly path: JsonPath;
}

export function structureProblems(root: Schema, path: JsonPath): FieldError[] {
  const metadata = root.property("metadata");
  const isRestricted =
    metadata?.propertyNames.some((name) => name !== "name" && name !== "generateName") === true ||
    keywordsOf(metadata ?? Schema.EMPTY).some((keyword) => !["type", "properties"].includes(keyword));
  return [
    ...problemIf(
      (root.type ?? "object") !== "object",
      [...path, "type"],
      `cannot be ${shown(root.type ?? "")} at the root; use object`,
    ),
    ...problemIf(root.isNullable, [...path, "nullable"], "cannot be true at the root; remove it"),
    ...problemIf(
      isRestricted,
      [...path, "properties", "metadata"],
      'may restrict only name and generateName; keep "type: object" and those two properties, with no description',
    ),
    ...nodeProblems({ schema: root, path }, true, true),
  ];
}

/** `hasOldValue` is false below a list whose items an update cannot pair with the old ones. */
function nodeProblems(node: Node, isRoot: boolean, hasOldValue: boolean): FieldError[] {
  const { schema, path } = node;
  const own = [
    ...typeProblems(node),
    ...keywordProblems(node),
    ...(isRoot || schema.isEmbeddedResource ? resourceProblems(node) : []),
    ...listProblems(schema, path),
    ...ruleFormProblems(schema, path, isRoot, hasOldValue),
    ...branchesOf(node).flatMap(branchProblems),
  ];
  const pairsParts = hasOldValue && (schema.type !== "array" || schema.listType === "map");
  const problems = [...own, ...childrenOf(node).flatMap((child) => nodeProblems(child, false, pairsParts))];
  // A default cannot be judged by a schema that is itself wrong.
  return problems.length > 0 ? problems : defaultProblems(schema, path);
}

function childrenOf({ schema, path }: Node): Node[] {
  const steps = [["items"], ["additionalProperties"], ...schema.propertyNames.map((name) => ["properties", name])];
  return steps.flatMap((step) => {
    // A property with nothing below it is an empty schema.
    const child = Schema.at(schema.source, ...step) ?? (step.length > 1 ? Schema.EMPTY : undefined);
    return child ? [{ schema: child, path: [...path, ...step] }] : [];
  });
}

/** The schemas under allOf, anyOf, oneOf and not, except for the usual spelling of int-or-string. */
function branchesOf({ schema, path }: Node): Node[] {
  const spellsIntOrString = isDeepStrictEqual(schema.source.anyOf, INT_OR_STRING);
  const listed = ["allOf", ...(spellsIntOrString ? [] : ["anyOf"]), "oneOf"].flatMap((keyword) =>
    schema.branches(keyword).map((branch, at) => ({ schema: branch, path: [...path, keyword, at] })),
  );
  const banned = Schema.at(schema.source, "not");
  return banned ? [...listed, { schema: banned, path: [...path, "not"] }] : listed;
}

function branchProblems(node: Node): FieldError[] {
  const misplaced = keywordsOf(node.schema).filter((keyword) => NOT_IN_BRANCHES.test(keyword));
  return [
    ...misplaced.map((keyword) =>
      problemAt([...node.path, keyword], "is not allowed under allOf, anyOf, oneOf or not; move it outside them"),
    ),
    ...keywordProblems(node),
    ...[...branchesOf(node), ...childrenOf(node)].flatMap(branchProblems),
  ];
}

/** The keywords that say something. */
function keywordsOf({ source }: Schema): string[] {
  const isBlank = (keyword: string): boolean =>
    [null, false, "", [], {}].some((blank) => isDeepStrictEqual(source[keyword], blank));
  return Object.keys(source).filter((keyword) => !isBlank(keyword));
}

function typeProblems({ schema, path }: Node): FieldError[] {
  const { type, source } = schema;
  const at = [...path, "type"];
  const needsType = !schema.isIntOrString && !schema.keepsUnknownFields;
  return [
    ...problemIf(needsType && (source.type ?? "") === "", at, `is required; add it, with one of: ${TYPES.join(", ")}`),
    ...problemIf(
      !TYPES.includes(type ?? "object"),
      at,
      `cannot be ${shown(type ?? "")}; use one of: ${TYPES.join(", ")}`,
    ),
    ...problemIf(
      type === "array" && !schema.items && arrayAt(source, "items").length === 0,
      [...path, "items"],
      "is required in an array; add the schema of its items",
    ),
    ...problemIf(
      schema.isIntOrString && schema.keepsUnknownFields,
      [...path, "x-kubernetes-preserve-unknown-fields"],
      "cannot go with x-kubernetes-int-or-string; remove one of them",
    ),
  ];
}

function keywordProblems({ schema, path }: Node): FieldError[] {
  const { source } = schema;
  const at = (keyword: string): JsonPath => [...path, keyword];
  const pattern = compilePattern(schema.text("pattern") ?? "");
  const isMap = (source.additionalProperties ?? true) !== true;
  return [
    ...UNSUPPORTED.filter((keyword) => keyword in source && keywordsOf(schema).includes(keyword)).map((keyword) =>
      problemAt(at(keyword), "is not supported in a CRD; remove it, and write out any schema that it stands for"),
    ),
    ...problemIf(schema.flag("uniqueItems"), at("uniqueItems"), 'cannot be true; use "x-kubernetes-list-type: set"'),
    ...problemIf(
      isJsonArray(source.items) && arrayAt(source, "items").length > 0,
      at("items"),
      "cannot be a list; give one schema for all items",
    ),
    ...problemIf(
      isMap && schema.propertyNames.length > 0,
      at("additionalProperties"),
      "cannot go with properties; remove one of them",
    ),
    ...problemIf(
      source["x-kubernetes-preserve-unknown-fields"] === false,
      at("x-kubernetes-preserve-unknown-fields"),
      "cannot be false; remove it",
    ),
    ...(pattern instanceof Error
      ? [problemAt(at("pattern"), `is no regular expression in Go's RE2 syntax (${pattern.message}); rewrite it`)]
      : []),
  ];
}

/** Of the root, and of an embedded resource. */
function resourceProblems({ schema, path }: Node): FieldError[] {
  const isEmbedded = schema.isEmbeddedResource;
  const hasFields = schema.keepsUnknownFields || Object.keys(objectAt(schema.source, "properties") ?? {}).length > 0;
  return [
    ...problemIf(isEmbedded && schema.type !== "object", [...path, "type"], "must be object in an embedded resource"),
    ...problemIf(
      isEmbedded && !hasFields,
      [...path, "properties"],
      "is required in an embedded resource; add it, or set x-kubernetes-preserve-unknown-fields",
    ),
    ...problemIf(
      valueAt(schema.source, "additionalProperties") !== undefined,
      [...path, "additionalProperties"],
      "is not allowed on a whole resource; use properties or x-kubernetes-preserve-unknown-fields",
    ),
    ...Object.entries({ apiVersion: "string", kind: "string", metadata: "object" }).flatMap(([field, type]) =>
      problemIf(
        (schema.property(field)?.type ?? type) !== type,
        [...path, "properties", field, "type"],
        `must be ${type}, as in every resource`,
      ),
    ),
  ];
}
