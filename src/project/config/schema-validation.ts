import { Ajv, type DefinedError } from "ajv";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { suggestionFor } from "../../support/suggestions";
import type { ConfigDiagnostic } from "./settings-file";

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  object: "a mapping",
  string: "a string",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
};

const OPTIONS = {
  allErrors: true,
  verbose: true,
  strict: false,
  validateFormats: false,
  validateSchema: false,
  code: { optimize: false },
};

/** Where `value` departs from `schema`. `subject` names the value, and `keyNoun` what its keys are. */
export function schemaProblems(schema: JsonObject, value: Json, subject: string, keyNoun: string): ConfigDiagnostic[] {
  const validate = new Ajv(OPTIONS).compile(schema);
  if (validate(value)) return [];
  // The alternatives of a union each fail in their own way; only the union's failure is worth telling.
  const errors = (validate.errors as DefinedError[]).filter(({ schemaPath }) => !/\/anyOf\/\d+\//.test(schemaPath));
  const problems = errors.map((error) => {
    const path = pathOf(error.instancePath, value);
    return problemFrom(error, path, path.length === 0 ? subject : spell(path), path.length === 0 ? keyNoun : "key");
  });
  // One for each place: a value of the wrong type is also none of the allowed values.
  return [...new Map(problems.map((problem) => [JSON.stringify(problem.path), problem])).values()];
}

function problemFrom(error: DefinedError, path: JsonPath, subject: string, keyNoun: string): ConfigDiagnostic {
  const found = error.data as Json;
  switch (error.keyword) {
    case "additionalProperties": {
      const key = error.params.additionalProperty;
      const known = Object.keys(valueAt(error.parentSchema, "properties") ?? {});
      return { path: [...path, key], message: `unknown ${keyNoun} "${key}" in ${subject}${suggestionFor(key, known)}` };
    }
    case "required": {
      const key = error.params.missingProperty;
      return { path: [...path, key], message: `${subject} needs the ${keyNoun} "${key}"` };
    }
    case "type": {
      const types = [error.params.type].flat().map((type) => TYPE_NAMES[type] ?? type);
      return { path, message: `${subject} must be ${types.join(" or ")}, not ${describe(found)}` };
    }
    case "enum": {
      const allowed = (error.params.allowedValues as Json[]).map((choice) => JSON.stringify(choice));
      return { path, message: `${subject} must be ${allowed.join(" or ")}, not ${describe(found)}` };
    }
    case "const":
      return {
        path,
        message: `${subject} must be ${JSON.stringify(error.params.allowedValue)}, not ${describe(found)}`,
      };
    case "anyOf":
      return { path, message: `${subject} has none of the forms that its type allows` };
    default:
      return { path, message: `${subject} ${error.message ?? "is not valid"}` };
  }
}

function pathOf(pointer: string, root: Json): JsonPath {
  const path: (string | number)[] = [];
  for (const token of pointer.split("/").slice(1)) {
    path.push(isJsonArray(valueAt(root, ...path)) ? Number(token) : token.replaceAll("~1", "/").replaceAll("~0", "~"));
  }
  return path;
}

function spell(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").replace(/^\./, "");
}

function describe(value: Json): string {
  if (isJsonArray(value)) return "a list";
  if (isJsonObject(value)) return "a mapping";
  return value === null ? "empty" : JSON.stringify(value);
}
