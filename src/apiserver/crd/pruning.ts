// Prunes unknown fields and nulls from a custom resource, as the server does before validating it.
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { pathText } from "../../kubernetes/paths";
import { suggestionFor } from "../../support/suggestions";
import { isDroppedNull } from "./defaults";
import { type FieldError, errorAt } from "../field-error";
import { RESOURCE_FIELDS, Schema } from "./schema";

export interface Pruned<Value> {
  readonly value: Value;
  /** One error for each pruned field, which strict field validation refuses. */
  readonly unknown: readonly FieldError[];
}

/** The schema and the path of an object that encloses a field. */
interface Parent {
  readonly schema: Schema;
  readonly path: JsonPath;
}

export function pruned(root: JsonObject, schema: Schema): Pruned<JsonObject>;
export function pruned(root: Json, schema: Schema, from: JsonPath): Pruned<Json>;
export function pruned(root: Json, rootSchema: Schema, from: JsonPath = []): Pruned<Json> {
  const unknown: FieldError[] = [];

  function prune(value: Json, schema: Schema, path: JsonPath, above: Parent | undefined, inKeptList = false): Json {
    const keepsUnknown = schema.keepsUnknownFields || inKeptList;
    if (isJsonArray(value)) {
      if (schema.type !== undefined && schema.type !== "array") return value;
      return value.map((item, at) => prune(item, schema.items ?? Schema.EMPTY, [...path, at], above, keepsUnknown));
    }
    // A value of the wrong type gets one error, and not another for each of its fields.
    if (!isJsonObject(value) || schema.isIntOrString || (schema.type ?? "object") !== "object") return value;
    const isResource = path.length === 0 || schema.isEmbeddedResource;
    const isOpenMap = valueAt(schema.source, "additionalProperties") !== undefined;
    const parent = { schema, path };
    const fields = Object.entries(value).flatMap(([key, member]): [string, Json][] => {
      if (isResource && RESOURCE_FIELDS.includes(key)) return [[key, member]];
      const known = schema.member(key) ?? (isOpenMap ? Schema.EMPTY : undefined);
      if (known) return [[key, prune(member, known, [...path, key], parent)]];
      if (keepsUnknown) return [[key, member]];
      unknown.push({
        path: [...path, key],
        message: `unknown field ${pathText([...path, key])}${fixFor(key, parent, above)}`,
      });
      return [];
    });
    return Object.fromEntries(fields);
  }

  return { value: prune(root, rootSchema, from, undefined), unknown };
}

/** Suggests a fix for a misspelt field, or for one that is a level too high or too deep. */
function fixFor(key: string, { schema, path }: Parent, above: Parent | undefined): string {
  const names = schema.propertyNames;
  const sameLetters = names.find((name) => name.toLowerCase() === key.toLowerCase());
  if (sameLetters !== undefined) return `; it is spelt "${sameLetters}"`;
  if (above?.schema.property(key))
    return above.path.length === 0 ? "; it belongs at the top level" : `; it belongs in ${pathText(above.path)}`;
  const candidates = names.filter((name) => name !== "status" && schema.property(name)?.property(key));
  if (candidates.length === 1) return `; it belongs in ${pathText([...path, ...candidates])}`;
  return names.length === 0 ? "; remove it, as the CRD lists no fields there" : suggestionFor(key, names);
}

/** A create drops these nulls, but a server-side apply refuses them as having the wrong type. */
export function nullWarnings(value: Json, schema: Schema, path: JsonPath = []): FieldError[] {
  const isResource = path.length === 0 || schema.isEmbeddedResource;
  return schema.partsOf(value).flatMap((part): FieldError[] => {
    const at = [...path, part.step];
    if (isResource && part.step === "metadata") return [];
    const isTyped = part.schema.type !== undefined || part.schema.isIntOrString;
    if (isJsonArray(value) || !isTyped || !isDroppedNull(part.value, part.schema))
      return nullWarnings(part.value, part.schema, at);
    const text = "is null, which a create or a client-side apply drops and a server-side apply refuses";
    return [{ ...errorAt(at, `${text}; give it a value or remove it`), level: "warn" }];
  });
}
