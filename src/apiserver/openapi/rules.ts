// Enums and required fields, where the server's validation enforces them.
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { pathText } from "../../kubernetes/paths";
import { suggestionFor } from "../../support/suggestions";
import { isPassedOver, type Rule, rulesOf } from "./exceptions";
import { isZero, ZERO_SCALARS } from "./model";
import type { FieldError } from "../field-error";

/** A value of the wrong type is passed over: decoding reports it. */
export function ruleProblems(root: JsonObject, rootType: string): FieldError[] {
  const problems: FieldError[] = [];

  function checkStruct(holder: JsonObject, type: string, path: JsonPath): void {
    if (isPassedOver(type, holder, path, root)) return;
    for (const rule of rulesOf(type)) {
      const { key, field } = rule;
      const value = valueAt(holder, key);
      if (value === undefined && !rule.required && !isJsonObject(field.default)) continue;
      if (value === undefined && isJsonObject(field.default)) checkAbsentStruct(field.type, [...path, key]);
      else if (value === undefined || isZero(value, field)) checkEmpty(value, rule, [...path, key]);
      else checkValue(value, rule, 0, [...path, key]);
    }
  }

  /** The server reads it as `{}`. One problem stands for all that this lacks. */
  function checkAbsentStruct(type: string, path: JsonPath): void {
    const before = problems.length;
    checkStruct({}, type, path);
    const lacking = problems.splice(before).map((problem) => pathText(problem.path.slice(path.length)));
    if (lacking.length === 0) return;
    problems.push({ path, message: `${pathText(path)} is required; add it, with ${lacking.join(" and ")}` });
  }

  function checkEmpty(value: Json | undefined, rule: Rule, path: JsonPath): void {
    const { field } = rule;
    const choices = rule.values ? `one of: ${listed(rule.values)}` : undefined;
    if (value === undefined) {
      const fix = choices === undefined ? "add it" : `add it, with ${choices}`;
      if (rule.required) problems.push({ path, message: `${pathText(path)} is required; ${fix}` });
    } else if (rule.required) {
      const fix = field.layers ? "add an item" : choices === undefined ? "give it a value" : `use ${choices}`;
      problems.push({ path, message: `${pathText(path)} must not be ${value === 0 ? "0" : "empty"}; ${fix}` });
    } else if (!field.omitEmpty) {
      checkValue(value, rule, 0, path);
    }
  }

  function checkValue(value: Json, rule: Rule, depth: number, path: JsonPath): void {
    const { field } = rule;
    const layer = field.layers?.[depth];
    // In a collection, null is the zero value.
    const checkItem = (item: Json, step: string | number): void => {
      checkValue(item ?? ZERO_SCALARS[field.type] ?? {}, rule, depth + 1, [...path, step]);
    };
    if (layer === "list") {
      if (isJsonArray(value)) value.forEach(checkItem);
    } else if (!isJsonObject(value)) {
      if (typeof value === "string" && !layer && rule.values?.includes(value) === false) {
        problems.push({ path, message: unsupportedText(value, rule.values, path) });
      }
    } else if (layer === "map") {
      for (const [key, item] of Object.entries(value)) checkItem(item, key);
    } else {
      checkStruct(value, field.type, path);
    }
  }

  checkStruct(root, rootType, []);
  return problems;
}

function unsupportedText(value: string, values: readonly string[], path: JsonPath): string {
  const sameLetters = values.find((known) => known.toLowerCase() === value.toLowerCase());
  const fix =
    sameLetters !== undefined
      ? `; it is spelt "${sameLetters}"`
      : values.length <= 8
        ? `; use one of: ${listed(values)}`
        : suggestionFor(value, values);
  return `${pathText(path)} cannot be ${JSON.stringify(value)}${fix}`;
}

function listed(values: readonly string[]): string {
  return values.filter((value) => value !== "").join(", ");
}
