// Traverses and edits JSON. An edit returns a copy.
import { isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../../support/json";

export interface Part {
  readonly path: JsonPath;
  readonly value: Json;
}

/** The value and all of its descendants, in document order. */
export function partsOf(value: Json, path: JsonPath = []): Part[] {
  const children: [string | number, Json][] = isJsonArray(value)
    ? [...value.entries()]
    : Object.entries(isJsonObject(value) ? value : {});
  return [{ path, value }, ...children.flatMap(([step, child]) => partsOf(child, [...path, step]))];
}

/** Sets the value at a path, or removes it if `part` is undefined. An ancestor of the wrong type is replaced. */
export function withPart(root: Json | undefined, [step, ...rest]: JsonPath, part: Json | undefined): Json | undefined {
  if (step === undefined) return part;
  const child = withPart(valueAt(root, step), rest, part);
  if (typeof step === "number") {
    return (isJsonArray(root) ? root : []).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  }
  const fields = isJsonObject(root) ? root : {};
  if (child !== undefined) return { ...fields, [step]: child };
  return Object.fromEntries(Object.entries(fields).filter(([key]) => key !== step));
}

/** Merges two values deeply. `top` wins. */
export function deepMerge(base: Json | undefined, top: Json): Json {
  if (!isJsonObject(base) || !isJsonObject(top)) return top;
  const fields = Object.entries(top).map(([key, value]) => [key, deepMerge(valueAt(base, key), value)] as const);
  return { ...base, ...Object.fromEntries(fields) };
}

/** The name of the field that a path ends in, or of the array that it ends in. */
export function fieldNameOf(path: JsonPath): string {
  return path.findLast((step) => typeof step === "string") ?? "";
}
