// A rule's fieldPath, which is written as `.limits['nvidia.com/gpu']`.
import { valueAt } from "../../support/json";
import type { Schema } from "./schema";

const STEP = /\.([^.[]+)|\['((?:\\.|[^'\\])*)'\]/g;

export function stepsOf(fieldPath: string): string[] {
  return [...fieldPath.matchAll(STEP)].map(([, name, quoted = ""]) => name ?? quoted.replace(/\\(.)/g, "$1"));
}

/** Whether it is well formed, and leads to a field of the schema without entering a list. */
export function isFieldPath(fieldPath: string, schema: Schema): boolean {
  let holder: Schema | undefined = schema;
  for (const step of stepsOf(fieldPath)) {
    if (valueAt(holder?.source, "additionalProperties") === true) break;
    holder = holder?.member(step);
  }
  return holder !== undefined && fieldPath.replace(STEP, "") === "";
}
