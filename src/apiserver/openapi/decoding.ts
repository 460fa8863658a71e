// Strict decoding: every value has its field's type, and every field is known.
import { DEFAULT_PROFILE } from "../../kubernetes/profiles";
import { isJsonArray, isJsonObject, type Json, type JsonPath } from "../../support/json";
import { entryOf, OBJECT_META, type Field, type Schemas, schemasOf } from "./model";
import type { FieldError } from "../field-error";
import { scalarError, typeError } from "./scalars";
import { type StructLocation, unknownFieldError } from "./unknown-fields";

const SCHEMA: Field = { type: "apiextensions.v1.JSONSchemaProps" };

/** The union types in a CRD. Each function gives the type that the server decodes a non-object value as. */
const SCHEMA_UNIONS: Readonly<Record<string, (value: Json) => Field>> = {
  schemaOrBoolean: () => ({ type: "boolean" }),
  schemaOrSchemas: (value) => (isJsonArray(value) ? { ...SCHEMA, layers: ["list"] } : { type: "any" }),
  schemaOrStrings: (value) => (isJsonArray(value) ? { type: "string", layers: ["list"] } : { type: "any" }),
};

interface DecodeContext {
  /** The struct that holds the value. */
  readonly enclosing: StructLocation | undefined;
  /** False below a union type, whose own decoder ignores unknown fields. */
  readonly isStrict: boolean;
}

/** The errors from decoding `root` as a `type`. Their paths start with `shownFrom`. */
export function decodingErrors(root: Json, type: string, schemas: Schemas, shownFrom: JsonPath = []): FieldError[] {
  const errors: FieldError[] = [];
  const report = (error: FieldError | undefined): void => {
    if (error) errors.push(error);
  };

  function decodePart(
    value: Json,
    field: Field,
    depth: number,
    above: JsonPath,
    step: string | number,
    context: DecodeContext,
  ): void {
    // Most values are strings in string fields, so this avoids building a path for them.
    if (typeof value === "string" && field.type === "string" && field.layers?.[depth] === undefined) return;
    decode(value, field, depth, [...above, step], context);
  }

  function decode(value: Json, field: Field, depth: number, path: JsonPath, context: DecodeContext): void {
    // Null leaves the zero value, whatever the type.
    if (value === null) return;
    const layer = field.layers?.[depth];
    const struct = schemas.structOf(field.type);
    const union = entryOf(SCHEMA_UNIONS, field.type);
    if (layer === "list") {
      if (!isJsonArray(value)) report(typeError(value, "array", path));
      else for (const [index, item] of value.entries()) decodePart(item, field, depth + 1, path, index, context);
    } else if (layer === "map") {
      if (!isJsonObject(value)) report(typeError(value, "object", path));
      else for (const key of Object.keys(value)) decodePart(value[key] ?? null, field, depth + 1, path, key, context);
    } else if (union) {
      decode(value, isJsonObject(value) ? SCHEMA : union(value), 0, path, { ...context, isStrict: false });
    } else if (!struct) {
      report(scalarError(value, field.type, path));
    } else if (!isJsonObject(value)) {
      report(typeError(value, "object", path));
    } else {
      const enclosing: StructLocation = { type: field.type, value, path, parent: context.enclosing };
      const inner = { enclosing, isStrict: context.isStrict };
      for (const key of Object.keys(value)) {
        const known = entryOf(struct, key);
        if (known) decodePart(value[key] ?? null, known, 0, path, key, inner);
        else if (context.isStrict) report(unknownFieldError(key, enclosing, schemas));
      }
    }
  }

  decode(root, { type }, 0, shownFrom, { enclosing: undefined, isStrict: true });
  return errors;
}

/** The decoding errors in an object's metadata. Paths are relative to the metadata, but messages name it. */
export function objectMetaErrors(metadata: Json | undefined): FieldError[] {
  const errors = decodingErrors(metadata ?? null, OBJECT_META, schemasOf(DEFAULT_PROFILE), ["metadata"]);
  return errors.map((error) => ({ ...error, path: error.path.slice(1) }));
}
