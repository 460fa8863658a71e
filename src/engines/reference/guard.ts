// The guard against wrong types. The `guard` module of the generated Rego does the same.
import { expectedType } from "../../compiler/ir/guards";
import type { Reads } from "../../compiler/ir/program";
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../json";
import { pathText } from "../../kubernetes/paths";

export interface Problem {
  readonly path: JsonPath;
  readonly wanted: string;
}

export function problemText({ path, wanted }: Problem): string {
  return `malformed: ${pathText(path)} must be ${wanted}`;
}

/** What a value should be and is not. */
export function unmet(value: Json | undefined, expected: string): string | undefined {
  const loosely = expected.replace("integer", "number");
  if (value === undefined || value === null || !loosely.includes(isJsonArray(value) ? "array" : typeof value))
    return loosely;
  return expected !== loosely && typeof value === "number" && !Number.isInteger(value) ? "integer" : undefined;
}

/** What is wrong inside a value. */
export function problemsIn(value: Json | undefined, reads: Reads, path: JsonPath): Problem[] {
  const { element, fields, rest, restKeys } = reads;
  if (isJsonArray(value))
    return element ? value.flatMap((item, index) => problemsOf(item, element, [...path, index])) : [];
  if (!isJsonObject(value)) return [];
  const otherKeys = restKeys === "all" ? Object.keys(value).filter((key) => !fields.has(key)) : restKeys;
  const members = [...fields, ...(rest ? otherKeys.map((key) => [key, rest] as const) : [])];
  const arm = reads.arms.find(({ key, values }) => values.some((expected) => expected === valueAt(value, key)));
  return [...members, ...(arm?.reads.fields ?? [])].flatMap(([key, member]) =>
    problemsOf(valueAt(value, key), member, [...path, key]),
  );
}

function problemsOf(value: Json | undefined, reads: Reads, path: JsonPath): Problem[] {
  const isAllowedGap = (value === undefined || value === null) && reads.absence !== "malformed";
  if (isAllowedGap || reads.types.length === 0) return [];
  const wanted = unmet(value, expectedType(reads));
  return wanted === undefined ? problemsIn(value, reads, path) : [{ path, wanted }];
}
