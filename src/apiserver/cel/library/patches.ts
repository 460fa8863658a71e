// The patches that the expressions of a MutatingAdmissionPolicy build.
import type { Json, JsonObject } from "../../../support/json";
import { numberIn } from "../comparison";
import { byName, scanning } from "../cost/sizes";
import { countCharacters, countSteps } from "../doubt";
import { type CelType, DYN, listOf, objectType, recordType, shortTypeName, STRING } from "../types";
import { CelMap, Duration, isList, Optional, Struct, Timestamp, typeNameOf, type Value } from "../values";
import { fail, func, only, type Overload } from "./define";
import { durationText, timestampText } from "./time";

export type PatchForm = "applyConfiguration" | "jsonPatch";

const JSON_PATCH = recordType("JSONPatch", { op: STRING, path: STRING, from: STRING, value: DYN });

/** The types `JSONPatch`, `Object`, `Object.spec` and so on. The server does not check an object's fields. */
export function patchTypeOf(name: string): CelType | undefined {
  if (name === JSON_PATCH.name) return JSON_PATCH;
  return /^Object(\.|$)/.test(name) ? objectType(name, { typeOf: () => DYN, whyMissing: () => "" }) : undefined;
}

/** What the expression of each form must return. */
export const PATCH_TYPES: Readonly<Record<PatchForm, CelType>> = {
  applyConfiguration: objectType("Object"),
  jsonPatch: listOf(JSON_PATCH),
};

/** The object to apply, or the operations of RFC 6902. */
export function patchOf(value: Value, form: PatchForm): Json {
  if (form === "jsonPatch") return isList(value) ? value.map(operationOf) : fail("it gives no list");
  return value instanceof Struct ? jsonOf(value, "Object") : fail("it gives no Object");
}

function operationOf(operation: Value): JsonObject {
  if (!(operation instanceof Struct) || operation.typeName !== JSON_PATCH.name) return fail("an item is no JSONPatch");
  const [op = "", path = "", from = ""] = ["op", "path", "from"].map((name) => {
    const text = operation.fields.get(name) ?? "";
    return typeof text === "string" ? text : fail(`the ${name} of a JSONPatch is not a string`);
  });
  const value = operation.fields.get("value");
  return {
    op,
    path,
    ...(from !== "" && { from }),
    ...(value !== undefined && { value: jsonOf(value, value instanceof Struct ? value.typeName : undefined) }),
  };
}

/** Within an object, the type of each inner one must be named after the field that holds it. */
export function jsonOf(value: Value, wantedType?: string): Json {
  countSteps(10);
  if (typeof value === "string") countCharacters(value.length);
  if (value === null || typeof value === "boolean" || typeof value === "string") return value;
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (value instanceof Duration) return durationText(value);
  if (value instanceof Timestamp) return timestampText(value);
  if (value instanceof Optional && value.value !== undefined) return jsonOf(value.value);
  if (isList(value)) return value.map((item) => jsonOf(item, wantedType));
  if (value instanceof CelMap) {
    const nameOf = (key: Value): string => (typeof key === "string" ? key : fail("the key of a map is not a string"));
    return Object.fromEntries(value.keys().map((key) => [nameOf(key), jsonOf(value.get(key) ?? null, wantedType)]));
  }
  if (value instanceof Struct) {
    if (wantedType !== undefined && value.typeName !== wantedType)
      fail(`${value.typeName} must be written ${wantedType}`);
    return Object.fromEntries(
      [...value.fields].map(([name, part]) => [name, jsonOf(part, wantedType && `${wantedType}.${name}`)]),
    );
  }
  return Number(numberIn(value) ?? fail(`${shortTypeName(typeNameOf(value))} cannot be written as JSON`));
}

export function patchFunctions(): Overload[] {
  const escapeKey = (key: string): string => key.replaceAll("~", "~0").replaceAll("/", "~1");
  return only({ feature: "patches" }, [
    func("jsonpatch.escapeKey", [STRING], STRING, escapeKey, byName(scanning((size) => size))),
  ]);
}
