import { Ajv, type DefinedError } from "ajv";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { memoized } from "../../support/memo";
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

const validatorOf = memoized((schema: JsonObject) => new Ajv(OPTIONS).compile(schema), new WeakMap());

/** Validates `value` against `schema`. In the messages, `subject` names the value and `keyNoun` its top-level keys. */
export function schemaDiagnostics(
  schema: JsonObject,
  value: Json,
  subject: string,
  keyNoun: string,
): ConfigDiagnostic[] {
  const diagnostics = errorsOf(schema, value).map((error) => {
    const path = pathOfPointer(error.instancePath, value);
    return diagnosticFor(
      error,
      path,
      path.length === 0 ? subject : formatPath(path),
      path.length === 0 ? keyNoun : "key",
    );
  });
  // Each path is reported once, because a value of the wrong type also fails its `enum`.
  return [...new Map(diagnostics.map((diagnostic) => [JSON.stringify(diagnostic.path), diagnostic])).values()];
}

/** Each alternative of a union fails in its own way, so a union fails as a whole, unless it is plain which was meant. */
function errorsOf(schema: JsonObject, value: Json): DefinedError[] {
  const validate = validatorOf(schema);
  if (validate(value)) return [];
  const errors = (validate.errors as DefinedError[]).filter(({ schemaPath }) => !/\/anyOf\/\d+\//.test(schemaPath));
  return errors.flatMap((error) => {
    const actual = error.data as Json;
    if (error.keyword !== "anyOf" || !isJsonObject(actual)) return [error];
    const [meant, ...others] = (error.schema as JsonObject[]).filter(({ type }) => type === "object");
    if (meant === undefined || others.length > 0) return [error];
    return errorsOf(meant, actual).map((one) => ({ ...one, instancePath: error.instancePath + one.instancePath }));
  });
}

function diagnosticFor(error: DefinedError, path: JsonPath, subject: string, keyNoun: string): ConfigDiagnostic {
  const actual = error.data as Json;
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
      return { path, message: `${subject} must be ${types.join(" or ")}, not ${describeValue(actual)}` };
    }
    case "enum": {
      const allowed = (error.params.allowedValues as Json[]).map((choice) => JSON.stringify(choice));
      return { path, message: `${subject} must be ${allowed.join(" or ")}, not ${describeValue(actual)}` };
    }
    case "const":
      return {
        path,
        message: `${subject} must be ${JSON.stringify(error.params.allowedValue)}, not ${describeValue(actual)}`,
      };
    case "anyOf":
      return { path, message: `${subject} has none of the forms that its type allows` };
    default:
      return { path, message: `${subject} ${error.message ?? "is not valid"}` };
  }
}

function pathOfPointer(pointer: string, root: Json): JsonPath {
  const path: (string | number)[] = [];
  for (const token of pointer.split("/").slice(1)) {
    path.push(isJsonArray(valueAt(root, ...path)) ? Number(token) : token.replaceAll("~1", "/").replaceAll("~0", "~"));
  }
  return path;
}

function formatPath(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").replace(/^\./, "");
}

function describeValue(value: Json): string {
  if (isJsonArray(value)) return "a list";
  if (isJsonObject(value)) return "a mapping";
  return value === null ? "empty" : JSON.stringify(value);
}
