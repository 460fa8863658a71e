// Strict decoding: every value has its field's type, and every field is known.
import { isJsonArray, isJsonObject, type Json, type JsonPath } from "../../support/json";
import { entryOf, OBJECT_META, type Field, structOf } from "./model";
import type { FieldError } from "../field-error";
import { scalarProblem, typeProblem } from "./scalars";
import { type Place, unknownFieldProblem } from "./unknown-fields";

const SCHEMA: Field = { type: "apiextensions.v1.JSONSchemaProps" };

/** In a CRD, the types that are a schema or something else. Each gives how the server reads a value that is no object. */
const SCHEMA_UNIONS: Readonly<Record<string, (value: Json) => Field>> = {
  schemaOrBoolean: () => ({ type: "boolean" }),
  schemaOrSchemas: (value) => (isJsonArray(value) ? { ...SCHEMA, layers: ["list"] } : { type: "any" }),
  schemaOrStrings: (value) => (isJsonArray(value) ? { type: "string", layers: ["list"] } : { type: "any" }),
};

interface Context {
  /** The struct that holds the value. */
  readonly holder: Place | undefined;
  /** The unions decode themselves, and pass over any unknown field below them. */
  readonly isStrict: boolean;
}

/** Why the server could not decode `root` as a `type`. Messages give paths from `shownFrom`. */
export function decodingProblems(root: Json, type: string, shownFrom: JsonPath = []): FieldError[] {
  const problems: FieldError[] = [];
  const report = (problem: FieldError | undefined): void => {
    if (problem) problems.push(problem);
  };

  function decodePart(
    value: Json,
    field: Field,
    depth: number,
    above: JsonPath,
    step: string | number,
    context: Context,
  ): void {
    // Most values are texts where a text belongs, and need no path.
    if (typeof value === "string" && field.type === "string" && field.layers?.[depth] === undefined) return;
    decode(value, field, depth, [...above, step], context);
  }

  function decode(value: Json, field: Field, depth: number, path: JsonPath, context: Context): void {
    // Null leaves the zero value, whatever the type.
    if (value === null) return;
    const layer = field.layers?.[depth];
    const struct = structOf(field.type);
    const union = entryOf(SCHEMA_UNIONS, field.type);
    if (layer === "list") {
      if (!isJsonArray(value)) report(typeProblem(value, "array", path));
      else for (const [index, item] of value.entries()) decodePart(item, field, depth + 1, path, index, context);
    } else if (layer === "map") {
      if (!isJsonObject(value)) report(typeProblem(value, "object", path));
      else for (const key of Object.keys(value)) decodePart(value[key] ?? null, field, depth + 1, path, key, context);
    } else if (union) {
      decode(value, isJsonObject(value) ? SCHEMA : union(value), 0, path, { ...context, isStrict: false });
    } else if (!struct) {
      report(scalarProblem(value, field.type, path));
    } else if (!isJsonObject(value)) {
      report(typeProblem(value, "object", path));
    } else {
      const holder: Place = { type: field.type, value, path, parent: context.holder };
      const inner = { holder, isStrict: context.isStrict };
      for (const key of Object.keys(value)) {
        const known = entryOf(struct, key);
        if (known) decodePart(value[key] ?? null, known, 0, path, key, inner);
        else if (context.isStrict) report(unknownFieldProblem(key, holder));
      }
    }
  }

  decode(root, { type }, 0, shownFrom, { holder: undefined, isStrict: true });
  return problems;
}

/** The wrong types and unknown fields of an object's metadata. Paths are from the metadata; messages name it too. */
export function objectMetaProblems(metadata: Json | undefined): FieldError[] {
  const problems = decodingProblems(metadata ?? null, OBJECT_META, ["metadata"]);
  return problems.map((problem) => ({ ...problem, path: problem.path.slice(1) }));
}
