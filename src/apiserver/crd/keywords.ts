// The OpenAPI keywords that validate one value, without descending into its fields or items.
import { isDeepStrictEqual } from "node:util";
import { arrayAt } from "../../kubernetes/review";
import { malformedMessage, unmetType } from "../../model/malformed";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { suggestionFor } from "../../support/suggestions";
import { compilePattern } from "../cel/syntax/patterns";
import { formatNamed } from "./formats";
import { type FieldError, errorAt, errorIf, quoted, stoppingRules } from "../field-error";
import type { Schema } from "./schema";

const MAX_LISTED = 8;

export function typeError(value: Json, schema: Schema, path: JsonPath): FieldError | undefined {
  const type = schema.isIntOrString ? "integer or string" : schema.type;
  if (type === undefined || (value === null && schema.isNullable)) return undefined;
  const error = wrongType(value, type, path);
  if (!error || type !== "string" || !isJsonArray(value) || !formatNamed(schema.format)) return error;
  const help = "The server stores a list in place of a string that has a format, but its readers will fail on it.";
  return { ...error, level: "warn", stopsRules: false, help };
}

export function wrongType(value: Json, type: string, path: JsonPath): FieldError | undefined {
  const wanted = unmetType(value, type);
  if (wanted === undefined) return undefined;
  const help = fixForType(value, type);
  return {
    path,
    message: malformedMessage({ path, wanted }),
    stopsRules: true,
    ...(help === undefined ? {} : { help }),
  };
}

function fixForType(value: Json, type: string): string | undefined {
  if (value === null) return "It is null. Give it a value or remove it.";
  if (type.includes("string") && typeof value !== "object") return "Put the value in quotes.";
  if (type === "array") return 'Write it as a list, with "- " before each item.';
  const looksRight = type === "boolean" ? /^(true|false)$/ : /^-?\d+(\.\d+)?$/;
  return typeof value === "string" && type !== "object" && looksRight.test(value) ? "Remove the quotes." : undefined;
}

export function keywordErrors(value: Json, schema: Schema, path: JsonPath): FieldError[] {
  const errors = enumErrors(value, schema, path);
  if (typeof value === "string") return [...errors, ...stringErrors(value, schema, path)];
  if (typeof value === "number") return [...errors, ...numberErrors(value, schema, path)];
  if (isJsonArray(value)) return [...errors, ...sizeErrors(value.length, "Items", schema, path)];
  return isJsonObject(value) ? [...errors, ...objectErrors(value, schema, path)] : errors;
}

/** Null matches no entry of an enum, not even a null one. */
function enumErrors(value: Json, schema: Schema, path: JsonPath): FieldError[] {
  const choices = arrayAt(schema.source, "enum").filter((choice) => choice !== null);
  if (choices.length === 0 || choices.some((choice) => choice === value || isDeepStrictEqual(choice, value))) return [];
  const names = choices.map((choice) => (typeof choice === "string" && choice !== "" ? choice : quoted(choice)));
  const isMany = typeof value === "string" && names.length > MAX_LISTED;
  const fix = isMany ? suggestionFor(value, names) : `; use one of: ${names.join(", ")}`;
  return [{ ...errorAt(path, `cannot be ${quoted(value)}${fix}`), stopsRules: true, isWrongChoice: true }];
}

function stringErrors(text: string, schema: Schema, path: JsonPath): FieldError[] {
  const source = schema.string("pattern");
  const pattern = source === undefined ? undefined : compilePattern(source);
  const format = formatNamed(schema.format);
  const reason = schema.format === "password" ? "is not allowed" : `cannot be ${quoted(text)}`;
  const errors = sizeErrors(Array.from(text).length, "Length", schema, path);
  // A pattern that does not compile is an error in the CRD, and is reported there.
  if (errors.length === 0 && pattern && !(pattern instanceof Error) && !pattern.matcher(text).find())
    errors.push(errorAt(path, `${reason}; it must match ${pattern.pattern().replaceAll("\n", "\\n")}`));
  if (format && !format.accepts(text))
    errors.push(stoppingRules(errorAt(path, `${reason}; it must be ${format.wanted}`)));
  return errors;
}

function numberErrors(value: number, schema: Schema, path: JsonPath): FieldError[] {
  // When the value is a whole number, the server truncates each of these bounds.
  const [minimum, maximum, factor] = ["minimum", "maximum", "multipleOf"]
    .map((keyword) => schema.number(keyword))
    .map((bound) => (bound !== undefined && Number.isInteger(value) ? Math.trunc(bound) : bound));
  const requirements: string[] = [];
  // A minimum beyond 64 bits overflows in the server, which on amd64 then accepts every whole number.
  if (minimum !== undefined && !(Number.isInteger(value) && minimum >= 2 ** 63)) {
    if (schema.flag("exclusiveMinimum") && value <= minimum) requirements.push(`be more than ${minimum}`);
    else if (value < minimum) requirements.push(`be at least ${minimum}`);
  }
  if (maximum !== undefined) {
    if (schema.flag("exclusiveMaximum") && value >= maximum) requirements.push(`be less than ${maximum}`);
    else if (value > maximum) requirements.push(`be at most ${maximum}`);
  }
  if (factor === 0)
    requirements.push("have a fraction, as the server refuses whole numbers where multipleOf is below 1");
  else if (factor !== undefined && !isMultiple(value, factor)) requirements.push(`be a multiple of ${factor}`);
  // The server does not enforce `format: int32`.
  if ((schema.type === "integer" || schema.isIntOrString) && Math.abs(value) > 2 ** 63)
    requirements.push("fit in 64 bits");
  return requirements.map((requirement) => errorAt(path, `cannot be ${value}; it must ${requirement}`));
}

/** Allows for rounding errors, so that 0.3 is a multiple of 0.1. */
function isMultiple(value: number, factor: number): boolean {
  const times = value / factor;
  if (Number.isInteger(value)) return Number.isInteger(times);
  return Math.abs(times - Math.round(times)) <= 1e-9 * Math.abs(times);
}

function objectErrors(object: JsonObject, schema: Schema, path: JsonPath): FieldError[] {
  const keys = Object.keys(object);
  const missing = schema.strings("required").filter((name) => !Object.hasOwn(object, name));
  const forbidden = valueAt(schema.source, "additionalProperties") === false ? keys : [];
  return [
    ...missing.map((name) =>
      stoppingRules(errorAt([...path, name], `is required; add it${choicesFor(schema.property(name))}`)),
    ),
    ...forbidden.map((key) => errorAt([...path, key], "is not allowed; remove it")),
    ...sizeErrors(keys.length, "Properties", schema, path),
  ];
}

function choicesFor(schema: Schema | undefined): string {
  const choices = schema?.strings("enum") ?? [];
  return choices.length === 0 || choices.length > MAX_LISTED ? "" : `, with one of: ${choices.join(", ")}`;
}

const UNITS = { Length: "character", Items: "item", Properties: "field" };

function sizeErrors(size: number, measure: keyof typeof UNITS, schema: Schema, path: JsonPath): FieldError[] {
  const [least = 0, most = Infinity] = [schema.number(`min${measure}`), schema.number(`max${measure}`)];
  const has = `has ${size} ${UNITS[measure]}${size === 1 ? "" : "s"}`;
  return [
    ...errorIf(size < least, path, `${has}; it must have at least ${least}`),
    ...errorIf(size > most, path, `${has}; it may have at most ${most}`).map(stoppingRules),
  ];
}
