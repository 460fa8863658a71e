// Validates enums and required fields, wherever the server's validation enforces them.
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { pathText } from "../../kubernetes/paths";
import { suggestionFor } from "../../support/suggestions";
import { skipsValidation, type FieldConstraint, constraintsIn } from "./exceptions";
import { isDroppedFrom } from "./gated-fields";
import { isZero, type Schemas, ZERO_SCALARS } from "./model";
import { notModelledError } from "./versions";
import type { FieldError } from "../field-error";

/** A value of the wrong type is skipped, because decoding reports it. */
export function constraintErrors(root: JsonObject, rootType: string, schemas: Schemas): FieldError[] {
  const constraintsOf = constraintsIn(schemas);
  const errors: FieldError[] = [];

  function checkStruct(enclosing: JsonObject, type: string, path: JsonPath): void {
    if (skipsValidation(type, enclosing, path, root)) return;
    for (const constraint of constraintsOf(type)) {
      const { key, field, gated } = constraint;
      if (gated && isDroppedFrom(root, [...path, key], gated)) continue;
      const value = valueAt(enclosing, key);
      if (value === undefined && !constraint.required && !isJsonObject(field.default)) continue;
      if (value === undefined && isJsonObject(field.default)) checkAbsentStruct(field.type, [...path, key]);
      else if (value === undefined || isZero(value, field)) checkEmpty(value, constraint, [...path, key]);
      else checkValue(value, constraint, 0, [...path, key]);
    }
  }

  /** The server decodes an absent struct as `{}`. One error lists all the required fields that it lacks. */
  function checkAbsentStruct(type: string, path: JsonPath): void {
    const before = errors.length;
    checkStruct({}, type, path);
    const inner = errors.splice(before);
    if (inner.length === 0) return;
    const lacking = inner.map((error) => pathText(error.path.slice(path.length)));
    const level = inner.every((error) => error.level === "unchecked") ? "unchecked" : undefined;
    errors.push({ path, level, message: `${pathText(path)} is required; add it, with ${lacking.join(" and ")}` });
  }

  function checkEmpty(value: Json | undefined, constraint: FieldConstraint, path: JsonPath): void {
    const { field } = constraint;
    const choices = constraint.values ? `one of: ${listed(constraint.values)}` : undefined;
    if (constraint.required && field.isUnmodelled) {
      const message = `the cluster's OpenAPI marks ${pathText(path)} as required, which a server does not always enforce; set it`;
      errors.push({ path, level: "unchecked", message });
    } else if (value === undefined) {
      const fix = choices === undefined ? "add it" : `add it, with ${choices}`;
      if (constraint.required) errors.push({ path, message: `${pathText(path)} is required; ${fix}` });
    } else if (constraint.required) {
      const fix = field.layers ? "add an item" : choices === undefined ? "give it a value" : `use ${choices}`;
      errors.push({ path, message: `${pathText(path)} must not be ${value === 0 ? "0" : "empty"}; ${fix}` });
    } else if (!field.omitEmpty) {
      checkValue(value, constraint, 0, path);
    }
  }

  function checkValue(value: Json, constraint: FieldConstraint, depth: number, path: JsonPath): void {
    const { field } = constraint;
    const layer = field.layers?.[depth];
    // In a collection, null is the zero value.
    const checkItem = (item: Json, step: string | number): void => {
      checkValue(item ?? ZERO_SCALARS[field.type] ?? {}, constraint, depth + 1, [...path, step]);
    };
    if (layer === "list") {
      if (isJsonArray(value)) value.forEach(checkItem);
    } else if (!isJsonObject(value)) {
      if (typeof value === "string" && !layer && constraint.values?.includes(value) === false) {
        errors.push(unsupportedError(value, constraint, path, schemas));
      }
    } else if (layer === "map") {
      for (const [key, item] of Object.entries(value)) checkItem(item, key);
    } else {
      checkStruct(value, field.type, path);
    }
  }

  checkStruct(root, rootType, []);
  return errors;
}

function unsupportedError(
  value: string,
  constraint: FieldConstraint,
  path: JsonPath,
  { profile }: Schemas,
): FieldError {
  const { values = [], mayHaveMoreValues } = constraint;
  const sameLetters = values.find((known) => known.toLowerCase() === value.toLowerCase());
  const fix =
    sameLetters !== undefined
      ? `; it is spelt "${sameLetters}"`
      : values.length <= 8
        ? `; use one of: ${listed(values)}`
        : suggestionFor(value, values);
  // No version adds a value that is empty, or that differs from another only in case.
  return mayHaveMoreValues && sameLetters === undefined && value !== ""
    ? notModelledError(profile, path, `the value ${JSON.stringify(value)} of ${pathText(path)}`, fix)
    : { path, message: `${pathText(path)} cannot be ${JSON.stringify(value)}${fix}` };
}

function listed(values: readonly string[]): string {
  return values.filter((value) => value !== "").join(", ");
}
