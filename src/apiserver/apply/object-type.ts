// What a merge or a mutation needs to know about the kind of object that it changes.
import type { Cluster } from "../../kubernetes/cluster";
import { kindOf } from "../../kubernetes/inventory";
import type { ServerProfile } from "../../kubernetes/profiles";
import { type Json, type JsonObject, type JsonPath, stringAt } from "../../support/json";
import { withDefaultFields } from "../crd/defaults";
import { typeError } from "../crd/keywords";
import { pruned } from "../crd/pruning";
import { Schema } from "../crd/schema";
import { versionOf } from "../crd/versions";
import { normalize } from "../defaults/normalize";
import type { FieldError } from "../field-error";
import { decodingErrors, objectMetaErrors } from "../openapi/decoding";
import { schemasOf } from "../openapi/model";
import { builtInStructure, customStructure, type Structure } from "./structure";

export interface ObjectType {
  /** Of a kind whose schema is "unknown", only `metadata` is described. */
  readonly schema: "built-in" | "custom" | "unknown";
  readonly structure: Structure;
  /** Whether `status` is written only through a subresource of its own. */
  readonly hasOwnStatus: boolean;
  /** Finds unknown fields, and values of the wrong type. */
  decodingErrors(object: JsonObject): FieldError[];
  /** Decodes the object, and gives it the defaults of its fields. */
  withDefaults(object: JsonObject): JsonObject;
}

export function objectTypeOf(object: JsonObject, cluster: Cluster, profile: ServerProfile): ObjectType {
  const schemas = schemasOf(profile);
  const type = schemas.servedType(stringAt(object, "apiVersion") ?? "", stringAt(object, "kind") ?? "");
  if (type !== undefined) {
    return {
      schema: "built-in",
      structure: builtInStructure({ type }, schemas),
      hasOwnStatus: true,
      decodingErrors: (one) => decodingErrors(one, type, schemas),
      withDefaults: (one) => normalize(one, type, profile),
    };
  }
  const definition = cluster.definitionOf(kindOf(object));
  const version = definition && versionOf(object, definition);
  const known = version?.schema;
  const schema = known ?? new Schema({ "x-kubernetes-preserve-unknown-fields": true });
  return {
    schema: known ? "custom" : "unknown",
    structure: customStructure(schema, schemas),
    hasOwnStatus: version?.hasStatusSubresource ?? true,
    decodingErrors: (one) => [
      ...objectMetaErrors(one.metadata),
      ...pruned(one, schema).unknown,
      ...typeErrors(one, schema, []),
    ],
    withDefaults: (one) => withDefaultFields(pruned(one, schema).value, schema),
  };
}

function typeErrors(value: Json, schema: Schema, path: JsonPath): FieldError[] {
  const error = value === null ? undefined : typeError(value, schema, path);
  return error
    ? [error]
    : schema.partsOf(value).flatMap((part) => typeErrors(part.value, part.schema, [...path, part.step]));
}
