// Validates a value against a CRD's OpenAPI schema.
import type { Json, JsonPath } from "../../support/json";
import { correlate, isUnchanged } from "./correlation";
import { keywordErrors, typeError } from "./keywords";
import { type FieldError, errorAt } from "../field-error";
import { Schema } from "./schema";

/** `old` is the value before an update. An unchanged value passes even if it is invalid (ratcheting). */
export function schemaErrors(value: Json, schema: Schema, path: JsonPath, old?: Json): FieldError[] {
  const wrongType = typeError(value, schema, path);
  const errors = wrongType
    ? [wrongType]
    : [
        ...keywordErrors(value, schema, path),
        ...(value === null ? [] : logicErrors(value, schema, path)),
        ...schema
          .partsOf(value)
          .flatMap((part) => schemaErrors(part.value, part.schema, [...path, part.step], correlate(part, old, schema))),
      ];
  return errors.length > 0 && isUnchanged(value, old, schema) ? [] : errors;
}

function logicErrors(value: Json, schema: Schema, path: JsonPath): FieldError[] {
  const outcomesOf = (keyword: string): FieldError[][] =>
    schema.branches(keyword).map((branch) => schemaErrors(value, branch, path));
  const errors = outcomesOf("allOf").flat();
  for (const keyword of ["anyOf", "oneOf"]) {
    const outcomes = outcomesOf(keyword);
    const matching = schema.branches(keyword).filter((_, at) => outcomes[at]?.length === 0);
    if (outcomes.length > 0 && matching.length === 0) errors.push(...noBranchMatches(outcomes, path));
    if (keyword === "oneOf" && matching.length > 1) errors.push(severalBranchesMatch(matching, path));
  }
  const banned = Schema.at(schema.source, "not");
  if (banned && schemaErrors(value, banned, path).length === 0) {
    const text = `has a form that its CRD rules out; it must not match ${JSON.stringify(banned.source)}`;
    errors.push({ ...errorAt(path, text), isWrongChoice: "enum" in banned.source });
  }
  return errors;
}

/** Ignores a branch that an enum excludes, as `type: Hostname` might, since the author cannot have meant it. */
function noBranchMatches(outcomes: readonly FieldError[][], path: JsonPath): FieldError[] {
  const plausible = outcomes.filter((errors) => !errors.some(({ isWrongChoice }) => isWrongChoice));
  if (plausible.length === 1) return plausible.flat();
  const firsts = (plausible.length > 0 ? plausible : outcomes).flatMap((errors) => errors.slice(0, 1));
  const reasons = new Set(firsts.map(({ message }) => message.replace(/; add it.*/, "")));
  const text = `has none of the forms that its CRD allows; mend one of these: ${[...reasons].join(" | ")}`;
  return [{ ...errorAt(path, text), stopsRules: firsts.every(({ stopsRules }) => stopsRules) }];
}

function severalBranchesMatch(matching: readonly Schema[], path: JsonPath): FieldError {
  const fields = matching.map((form) => form.strings("required").join(" with "));
  const text = fields.includes("")
    ? `has ${matching.length} of the forms that its CRD lists`
    : `has ${fields.join(" and ")}`;
  return errorAt(path, `${text}; it must have only one of them`);
}
