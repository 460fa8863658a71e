// The message for a value of the wrong JSON type, shared by schema validation and the policies' type guards.
import { pathText } from "../kubernetes/paths";
import { isJsonArray, type Json, type JsonPath } from "../support/json";

export interface TypeMismatch {
  readonly path: JsonPath;
  readonly wanted: string;
}

export function malformedMessage({ path, wanted }: TypeMismatch): string {
  return `malformed: ${pathText(path)} must be ${wanted}`;
}

/** The type to name in the message if `value` is not of the `expected` type, and otherwise undefined. */
export function unmetType(value: Json | undefined, expected: string): string | undefined {
  const loosely = expected.replace("integer", "number");
  if (value === undefined || value === null || !loosely.includes(isJsonArray(value) ? "array" : typeof value))
    return loosely;
  return expected !== loosely && typeof value === "number" && !Number.isInteger(value) ? "integer" : undefined;
}
