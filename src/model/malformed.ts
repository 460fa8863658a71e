// The finding for a value of the wrong JSON type, which the schema checks and the type guards word alike.
import { pathText } from "../kubernetes/paths";
import { isJsonArray, type Json, type JsonPath } from "../support/json";

export interface TypeMismatch {
  readonly path: JsonPath;
  readonly wanted: string;
}

export function malformedMessage({ path, wanted }: TypeMismatch): string {
  return `malformed: ${pathText(path)} must be ${wanted}`;
}

/** What a value should be and is not. */
export function unmetType(value: Json | undefined, expected: string): string | undefined {
  const loosely = expected.replace("integer", "number");
  if (value === undefined || value === null || !loosely.includes(isJsonArray(value) ? "array" : typeof value))
    return loosely;
  return expected !== loosely && typeof value === "number" && !Number.isInteger(value) ? "integer" : undefined;
}
