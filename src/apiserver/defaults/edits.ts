// Composable edits of JSON. They never mutate their input, and leave a value of the wrong type unchanged.
import { isJsonArray, isJsonObject, type Json, type JsonObject, setOwn, valueAt } from "../../support/json";

export type Edit = (object: JsonObject) => JsonObject;

/** Combines edits into one that applies them in order. */
export function inTurn(...edits: readonly Edit[]): Edit {
  return (object) => edits.reduce((edited, edit) => edit(edited), object);
}

/** Sets each field that is absent, unless its default is undefined. */
export function fill(object: JsonObject, defaults: Readonly<Record<string, Json | undefined>>): JsonObject {
  let filled: Record<string, Json> | undefined;
  for (const key of Object.keys(defaults)) {
    const value = defaults[key];
    if (value !== undefined && valueAt(object, key) === undefined) setOwn((filled ??= copyOf(object)), key, value);
  }
  return filled ?? object;
}

/** Copies key by key, because V8 is slow to add properties to an object that was made by spreading. */
function copyOf(object: JsonObject, keys: readonly string[] = Object.keys(object)): Record<string, Json> {
  const copy: Record<string, Json> = {};
  for (const key of keys) setOwn(copy, key, object[key] ?? null);
  return copy;
}

/** Changes each value, or drops it where `change` gives undefined. Returns the same object if nothing changes. */
export function withEach(object: JsonObject, change: (value: Json, key: string) => Json | undefined): JsonObject {
  const keys = Object.keys(object);
  let copy: Record<string, Json> | undefined;
  keys.forEach((key, index) => {
    const value = object[key] ?? null;
    const changed = change(value, key);
    if (changed !== value) copy ??= copyOf(object, keys.slice(0, index));
    if (copy && changed !== undefined) setOwn(copy, key, changed);
  });
  return copy ?? object;
}

export function filling(defaults: Readonly<Record<string, Json | undefined>>): Edit {
  return (object) => fill(object, defaults);
}

export function without(object: JsonObject, ...unwanted: string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !unwanted.includes(key)));
}

/** Edits the object at a path. An absent one starts empty, and stays absent if the edit adds nothing. */
export function at(path: string, edit: Edit): Edit {
  return path.split(".").reduceRight<Edit>(
    (inner, key) => (object) => {
      const value = valueAt(object, key) ?? {};
      const edited = isJsonObject(value) ? inner(value) : value;
      return edited === value ? object : { ...object, [key]: edited };
    },
    edit,
  );
}

/** Edits each object in a list. */
export function each(key: string, edit: Edit): Edit {
  return (object) => {
    const items = valueAt(object, key);
    return isJsonArray(items)
      ? { ...object, [key]: items.map((one) => (isJsonObject(one) ? edit(one) : one)) }
      : object;
  };
}

/** Appends to a list, so that the items that the user wrote keep their indexes. */
export function append(object: JsonObject, key: string, added: readonly Json[]): JsonObject {
  const items = valueAt(object, key) ?? [];
  return added.length > 0 && isJsonArray(items) ? { ...object, [key]: [...items, ...added] } : object;
}

/** Adds a name to a list that lacks it. */
export function including(key: string, name: string): Edit {
  return (object) => {
    const items = valueAt(object, key);
    return isJsonArray(items) && items.includes(name) ? object : append(object, key, [name]);
  };
}

/** Sets a field that is absent or "". Use it for a field that the server serializes even when it is "". */
export function fillingBlank(key: string, value: string): Edit {
  return (object) => ((valueAt(object, key) ?? "") === "" ? { ...object, [key]: value } : object);
}
