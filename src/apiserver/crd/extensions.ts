// Validates the Kubernetes extensions to OpenAPI: unique list items, embedded resources and the scale subresource.
import { pathText } from "../../kubernetes/paths";
import { objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
  stringAt,
  valueAt,
  withSortedKeys,
} from "../../support/json";
import { isDns1035Label, isDnsLabel, isLabelValue, isQualifiedName } from "../cel/syntax/strings";
import { objectMetaErrors } from "../openapi/decoding";
import { wrongType } from "./keywords";
import { type FieldError, errorAt, errorIf, quoted, stoppingRules } from "../field-error";
import type { Schema } from "./schema";

type Validator = (value: Json, schema: Schema, path: JsonPath) => FieldError[];

/** Returns a function that runs the validator on every value below the root. */
function inEveryPart(check: Validator): (root: Json, schema: Schema) => FieldError[] {
  const below: Validator = (value, schema, path) =>
    schema
      .partsOf(value)
      .flatMap((part) => [check, below].flatMap((one) => one(part.value, part.schema, [...path, part.step])));
  return (root, schema) => below(root, schema, []);
}

export const duplicateErrors = inEveryPart((list, schema, path) => {
  if (!isJsonArray(list) || !["set", "map"].includes(schema.listType ?? "")) return [];
  const keys = schema.listType === "map" ? schema.listKeys : undefined;
  const firsts = new Map<string, number>();
  return list.flatMap((item, index) => {
    if (keys && !isJsonObject(item)) return [];
    const identity = keys ? keys.map((key) => valueAt(item, key) ?? null) : [item];
    const text = JSON.stringify(identity, withSortedKeys);
    const first = firsts.get(text) ?? index;
    firsts.set(text, first);
    const what = identity.map((value, at) => [keys?.[at] ?? [], quoted(value)].flat().join(" ")).join(" and ");
    return errorIf(
      first !== index,
      [...path, index],
      `repeats the ${keys ? "" : "value "}${what} of item ${first}; remove or change one of them`,
    );
  });
});

const TYPE_FIELDS: Readonly<Record<string, (text: string) => boolean>> = {
  apiVersion: (text) => text !== "" && text.split("/").length <= 2,
  kind: (text) => isDns1035Label(text.toLowerCase()),
};

export const embeddedErrors = inEveryPart((resource, schema, path) => {
  if (!schema.isEmbeddedResource || !isJsonObject(resource)) return [];
  const typeErrors = Object.entries(TYPE_FIELDS).flatMap(([field, isValid]) => {
    const [value, at] = [resource[field], [...path, field]];
    if (value === undefined) return [stoppingRules(errorAt(at, "is required in an embedded resource; add it"))];
    if (typeof value !== "string") return wrongType(value, "string", at) ?? [];
    return errorIf(!isValid(value), at, `cannot be ${quoted(value)}; write it as in a manifest`);
  });
  return [
    ...typeErrors,
    ...metadataErrors(resource, path),
    ...embeddedNameErrors(resource.metadata, [...path, "metadata"]),
  ];
});

/** The wrong types and unknown fields in the metadata of the resource at `path`. */
export function metadataErrors(resource: JsonObject, path: JsonPath): FieldError[] {
  const at = [...path, "metadata"];
  return objectMetaErrors(resource.metadata).map((error) => ({
    ...error,
    path: [...at, ...error.path],
    message: error.message.replace(/(?<= )metadata\b/g, () => pathText(at)),
  }));
}

/** The library's policies validate these in an object's own metadata, but cannot find embedded resources. */
function embeddedNameErrors(metadata: Json | undefined, path: JsonPath): FieldError[] {
  const [name = "", namespace] = [stringAt(metadata, "name"), nonEmptyStringAt(metadata, "namespace")];
  return [
    ...errorIf(
      /^\.\.?$|[/%]/.test(name),
      [...path, "name"],
      `cannot be ${quoted(name)}; use no '/' or '%', and more than dots`,
    ),
    ...errorIf(
      !isDnsLabel(namespace ?? "default"),
      [...path, "namespace"],
      `cannot be ${quoted(namespace ?? "")}; use a lower-case DNS label`,
    ),
    ...labelAndAnnotationErrors(metadata, path),
  ];
}

export function labelAndAnnotationErrors(metadata: Json | undefined, path: JsonPath): FieldError[] {
  const form = "use at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end";
  return [
    ...Object.entries(objectAt(metadata, "labels") ?? {}).flatMap(([key, value]) => [
      ...errorIf(!isQualifiedName(key), [...path, "labels", key], `has an invalid key; after any prefix, ${form}`),
      ...errorIf(
        typeof value === "string" && !isLabelValue(value),
        [...path, "labels", key],
        `cannot be ${quoted(value)}; ${form}`,
      ),
    ]),
    ...Object.keys(objectAt(metadata, "annotations") ?? {}).flatMap((key) =>
      errorIf(
        !isQualifiedName(key.toLowerCase()),
        [...path, "annotations", key],
        `has an invalid key; after any prefix, ${form}`,
      ),
    ),
  ];
}

const MAX_REPLICAS = 2 ** 31 - 1;

export function scaleErrors(object: JsonObject, scale: JsonObject | undefined): FieldError[] {
  return ["specReplicasPath", "statusReplicasPath", "labelSelectorPath"].flatMap((field) => {
    const path = nonEmptyStringAt(scale, field)?.split(".").slice(1);
    const value = path && valueAt(object, ...path);
    if (path === undefined || value === undefined) return [];
    const error = wrongType(value, field === "labelSelectorPath" ? "string" : "integer", path);
    const isOutOfRange = typeof value === "number" && (value < 0 || value > MAX_REPLICAS);
    return (
      error ??
      errorIf(
        isOutOfRange,
        path,
        `cannot be ${quoted(value)}; as a number of replicas it must be from 0 to ${MAX_REPLICAS}`,
      )
    );
  });
}
