// The OpenAPI keywords that judge one value, without looking into its parts.
import { isDeepStrictEqual } from "node:util";
import { arrayAt } from "../../kubernetes/review";
import { malformedMessage, unmetType } from "../../model/malformed";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { suggestionFor } from "../../support/suggestions";
import { compilePattern } from "../cel/syntax/patterns";
import { formatNamed } from "./formats";
import { type FieldError, problemAt, problemIf, shown, stoppingRules } from "../field-error";
import type { Schema } from "./schema";

const MAX_LISTED = 8;

export function typeProblem(value: Json, schema: Schema, path: JsonPath): FieldError | undefined {
  const type = schema.isIntOrString ? "integer or string" : schema.type;
  if (type === undefined || (value === null && schema.isNullable)) return undefined;
  const problem = wrongType(value, type, path);
  if (!problem || type !== "string" || !isJsonArray(value) || !formatNamed(schema.format)) return problem;
  const help = "The server stores a list in place of a string that has a format, but its readers will fail on it.";
  return { ...problem, level: "warn", stopsRules: false, help };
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

export function keywordProblems(value: Json, schema: Schema, path: JsonPath): FieldError[] {
  const problems = enumProblems(value, schema, path);
  if (typeof value === "string") return [...problems, ...stringProblems(value, schema, path)];
  if (typeof value === "number") return [...problems, ...numberProblems(value, schema, path)];
  if (isJsonArray(value)) return [...problems, ...sizeProblems(value.length, "Items", schema, path)];
  return isJsonObject(value) ? [...problems, ...objectProblems(value, schema, path)] : problems;
}

/** Null matches no entry, not even a null. */
function enumProblems(value: Json, schema: Schema, path: JsonPath): FieldError[] {
  const choices = arrayAt(schema.source, "enum").filter((choice) => choice !== null);
  if (choices.length === 0 || choices.some((choice) => choice === value || isDeepStrictEqual(choice, value))) return [];
  const names = choices.map((choice) => (typeof choice === "string" && choice !== "" ? choice : shown(choice)));
  const isMany = typeof value === "string" && names.length > MAX_LISTED;
  const fix = isMany ? suggestionFor(value, names) : `; use one of: ${names.join(", ")}`;
  return [{ ...problemAt(path, `cannot be ${shown(value)}${fix}`), stopsRules: true, isWrongChoice: true }];
}

function stringProblems(text: string, schema: Schema, path: JsonPath): FieldError[] {
  const source = schema.text("pattern");
  const pattern = source === undefined ? undefined : compilePattern(source);
  const format = formatNamed(schema.format);
  const fault = schema.format === "password" ? "is not allowed" : `cannot be ${shown(text)}`;
  const problems = sizeProblems(Array.from(text).length, "Length", schema, path);
  // A pattern that does not compile is the fault of the CRD.
  if (problems.length === 0 && pattern && !(pattern instanceof Error) && !pattern.matcher(text).find())
    problems.push(problemAt(path, `${fault}; it must match ${pattern.pattern().replaceAll("\n", "\\n")}`));
  if (format && !format.accepts(text))
    problems.push(stoppingRules(problemAt(path, `${fault}; it must be ${format.wanted}`)));
  return problems;
}

function numberProblems(value: number, schema: Schema, path: JsonPath): FieldError[] {
  // For a whole number, the server cuts the fraction off each of these.
  const [minimum, maximum, factor] = ["minimum", "maximum", "multipleOf"]
    .map((keyword) => schema.number(keyword))
    .map((bound) => (bound !== undefined && Number.isInteger(value) ? Math.trunc(bound) : bound));
  const wants: string[] = [];
  // A minimum beyond 64 bits overflows there, and on amd64 lets every whole number through.
  if (minimum !== undefined && !(Number.isInteger(value) && minimum >= 2 ** 63)) {
    if (schema.flag("exclusiveMinimum") && value <= minimum) wants.push(`be more than ${minimum}`);
    else if (value < minimum) wants.push(`be at least ${minimum}`);
  }
  if (maximum !== undefined) {
    if (schema.flag("exclusiveMaximum") && value >= maximum) wants.push(`be less than ${maximum}`);
    else if (value > maximum) wants.push(`be at most ${maximum}`);
  }
  if (factor === 0) wants.push("have a fraction, as the server refuses whole numbers where multipleOf is below 1");
  else if (factor !== undefined && !isMultiple(value, factor)) wants.push(`be a multiple of ${factor}`);
  // The server does not hold an integer to `format: int32`.
  if ((schema.type === "integer" || schema.isIntOrString) && Math.abs(value) > 2 ** 63) wants.push("fit in 64 bits");
  return wants.map((want) => problemAt(path, `cannot be ${value}; it must ${want}`));
}

/** With room for rounding, so that 0.3 is a multiple of 0.1. */
function isMultiple(value: number, factor: number): boolean {
  const times = value / factor;
  if (Number.isInteger(value)) return Number.isInteger(times);
  return Math.abs(times - Math.round(times)) <= 1e-9 * Math.abs(times);
}

function objectProblems(object: JsonObject, schema: Schema, path: JsonPath): FieldError[] {
  const keys = Object.keys(object);
  const missing = schema.texts("required").filter((name) => !Object.hasOwn(object, name));
  const forbidden = valueAt(schema.source, "additionalProperties") === false ? keys : [];
  return [
    ...missing.map((name) =>
      stoppingRules(problemAt([...path, name], `is required; add it${choicesFor(schema.property(name))}`)),
    ),
    ...forbidden.map((key) => problemAt([...path, key], "is not allowed; remove it")),
    ...sizeProblems(keys.length, "Properties", schema, path),
  ];
}

function choicesFor(schema: Schema | undefined): string {
  const choices = schema?.texts("enum") ?? [];
  return choices.length === 0 || choices.length > MAX_LISTED ? "" : `, with one of: ${choices.join(", ")}`;
}

const UNITS = { Length: "character", Items: "item", Properties: "field" };

function sizeProblems(size: number, measure: keyof typeof UNITS, schema: Schema, path: JsonPath): FieldError[] {
  const [least = 0, most = Infinity] = [schema.number(`min${measure}`), schema.number(`max${measure}`)];
  const has = `has ${size} ${UNITS[measure]}${size === 1 ? "" : "s"}`;
  return [
    ...problemIf(size < least, path, `${has}; it must have at least ${least}`),
    ...problemIf(size > most, path, `${has}; it may have at most ${most}`).map(stoppingRules),
  ];
}
