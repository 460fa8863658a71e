// The fields of a custom kind that a field selector may name.
import { arrayAt } from "../../../kubernetes/review";
import { type Json, type JsonPath, stringAt } from "../../../support/json";
import { errorIf, type FieldError, quoted } from "../../field-error";
import { isFieldPath, stepsOf } from "../field-path";
import { Schema } from "../schema";

const MAX_FIELDS = 8;
const TYPES: readonly (string | undefined)[] = ["string", "boolean", "integer"];

/** `path` leads to the version. */
export function selectableFieldErrors(version: Json, path: JsonPath): FieldError[] {
  const schema = Schema.at(version, "schema", "openAPIV3Schema");
  const fields = arrayAt(version, "selectableFields").map((field) => stringAt(field, "jsonPath") ?? "");
  if (!schema) return [];
  const problemOf = (field: string, at: number): string | undefined => {
    const steps = stepsOf(field);
    if (steps[0] === "metadata") return "a field outside metadata";
    if (!isFieldPath(field, schema) || field.includes("[")) return "a field of the schema, written as .spec.color";
    const type = steps.reduce<Schema | undefined>((parent, step) => parent?.member(step), schema)?.type;
    if (!TYPES.includes(type)) return "a string, a boolean or an integer";
    return fields.indexOf(field) < at ? "each field once" : undefined;
  };
  return [
    ...fields.flatMap((field, at) => {
      const wanted = field === "" ? undefined : problemOf(field, at);
      const text = `cannot be ${quoted(field)}; name ${wanted ?? ""}`;
      return errorIf(wanted !== undefined, [...path, "selectableFields", at, "jsonPath"], text);
    }),
    ...errorIf(
      new Set(fields).size > MAX_FIELDS,
      [...path, "selectableFields"],
      `has too many fields; keep at most ${MAX_FIELDS}`,
    ),
  ];
}
