// A rule's fieldPath, which is written as `.limits['nvidia.com/gpu']`.
import { valueAt } from "../../support/json";
import type { Schema } from "./schema";

const STEP = /\.([^.[]+)|\['((?:\\.|[^'\\])*)'\]/g;

export function stepsOf(fieldPath: string): string[] {
  return [...fieldPath.matchAll(STEP)].map(([, name, quoted = ""]) => name ?? quoted.replace(/\\(.)/g, "$1"));
}

/** Whether the path is well formed, and leads to a field of the schema without entering a list. */
export function isFieldPath(fieldPath: string, schema: Schema): boolean {
  let parent: Schema | undefined = schema;
  for (const step of stepsOf(fieldPath)) {
    if (valueAt(parent?.source, "additionalProperties") === true) break;
    parent = parent?.member(step);
  }
  return parent !== undefined && fieldPath.replace(STEP, "") === "";
}
